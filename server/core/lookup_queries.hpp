#pragma once

#include "server/core/input.hpp"
#include "server/core/lookup.hpp"

namespace connectn::server {

/// The players and the tournament that an input names. Most inputs name none.
LookupQuery named_by(const Input& input);

}  // namespace connectn::server
