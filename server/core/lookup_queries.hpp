#pragma once

#include "server/core/model/input.hpp"
#include "server/core/model/lookup.hpp"

namespace connectn::server {

/// The players and the tournament that an input names. Most inputs name none.
LookupQuery named_by(const Input& input);

}  // namespace connectn::server
