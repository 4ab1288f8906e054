#pragma once

#include "server/core/handling/context.hpp"

namespace connectn::server {

/// Changes and stores both players' ratings for the rated game that has just ended in `room`.
proto::RatingChanges rate_game(Context& context, const Room& room);

/// What an archived game that changed ratings did for the player in `seat`, who is still
/// registered.
Refund refund_for(const StoredGame& game, Seat seat);
/// Takes that out of the present season's rating and score. The player must be in the roster.
void apply_refund(Context& context, const Refund& refund);

}  // namespace connectn::server
