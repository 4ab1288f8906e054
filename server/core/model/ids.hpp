#pragma once

#include <cstdint>
#include <string>

namespace connectn::server {

/// Small and dense like a file descriptor, and likewise used again once released.
using ConnectionId = std::uint32_t;

/// Rises with each room that is made, so it also tells which is older.
using RoomId = std::int64_t;

/// Never used again, even after its player has been removed.
using PlayerId = std::int64_t;

/// Never used again while the archive has one of its games.
using TournamentId = std::int64_t;

/// Whom the per-address limits count: an IPv4 address or an IPv6 /64, as text.
using Address = std::string;

}  // namespace connectn::server
