#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/competition/rating.hpp"
#include "common/game/time.hpp"
#include "proto/messages/player_messages.hpp"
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
  /// The player has been removed. Only the id is kept, so that nobody inherits that id.
  bool removed = false;
  /// The ntfy topic that the player's phone has subscribed to, while notifications are on.
  std::optional<std::string> topic;
  /// The players who may not challenge this one.
  std::vector<PlayerId> blocked;

  int rated_games() const { return wins + draws + losses; }
  void start_afresh() {
    rating = {};
    wins = draws = losses = 0;
  }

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
  proto::RatedPlayer shown_at(WallTime now) const {
    return {name.text, rating.rounded(), is_provisional(now), wins, draws, losses};
  }

  bool operator==(const StoredPlayer&) const = default;
};

}  // namespace connectn::server
