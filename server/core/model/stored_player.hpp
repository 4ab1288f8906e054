#pragma once

#include <optional>

#include "common/competition/rating.hpp"
#include "common/game/time.hpp"
#include "server/core/model/ids.hpp"
#include "server/core/model/player_name.hpp"
#include "server/core/model/token_hash.hpp"

namespace connectn::server {

struct StoredPlayer {
  PlayerId id = 0;
  PlayerName name;
  TokenHash key;
  /// The rating as it was at `rated_at`. `rating_at` gives it for a later moment.
  competition::Rating rating;
  WallTime rated_at;
  int wins = 0;
  int draws = 0;
  int losses = 0;
  /// The host has removed this player. Only the id is kept, so that nobody inherits that id.
  bool removed = false;

  competition::Rating rating_at(WallTime now) const {
    return competition::after_idling(rating, now - rated_at);
  }
  /// When the rating turns provisional if the player plays no more. Nothing if it is provisional
  /// now.
  std::optional<WallTime> established_until() const {
    if (rating.is_provisional()) return std::nullopt;
    return rated_at + std::chrono::ceil<Millis>(competition::time_to_provisional(rating));
  }
  bool is_provisional(WallTime now) const { return established_until() <= now; }

  bool operator==(const StoredPlayer&) const = default;
};

}  // namespace connectn::server
