#pragma once

#include <cstdint>
#include <string>

namespace connectn::server {

/// These ids are small and dense like file descriptors, and a released one is likewise used again.
using ConnectionId = std::uint32_t;

/// Each new room gets a higher id, so the ids also tell which of two rooms is older.
using RoomId = std::int64_t;

/// A player's id is never used again, even after the player has been removed.
using PlayerId = std::int64_t;

/// A tournament's id is not used again while the archive has one of its games.
using TournamentId = std::int64_t;

/// What the per-address limits count by: an IPv4 address or an IPv6 /64, as text.
using Address = std::string;

}  // namespace connectn::server
