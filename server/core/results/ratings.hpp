#pragma once

#include "server/core/handling/context.hpp"

namespace connectn::server {

/// Changes and stores both players' ratings for the rated game that has just ended in `room`.
proto::RatingChanges rate_game(Context& context, const Room& room);

proto::RatedPlayer rated_player(const StoredPlayer& player, WallTime now);

}  // namespace connectn::server
