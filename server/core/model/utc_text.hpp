#pragma once

#include <string>

#include "common/game/time.hpp"

namespace connectn::server {

/// In RFC 3339, to the second: `2026-03-01T18:30:00Z`.
std::string utc_text(WallTime time);

}  // namespace connectn::server
