#pragma once

#include <optional>

#include "proto/messages/message.hpp"

namespace connectn::proto {

/// What a player may do now. The full-screen client, plain mode and the server's text mode offer
/// these actions and no others.
struct AllowedActions {
  /// Dropping a piece into a column that is not full.
  bool move = false;
  bool swap = false;
  bool resign = false;
  bool abort = false;
  /// Claiming the win from an opponent who has been away for too long.
  bool claim = false;
  bool offer_draw = false;
  bool offer_takeback = false;
  bool offer_rematch = false;
  /// The opponent's offer, which the player may accept or decline.
  std::optional<OfferKind> answer;

  bool operator==(const AllowedActions&) const = default;
};

/// What `seat` may do, `age` after the server sent `state`. A spectator has no seat, and may do
/// nothing. A state does not show that an offer was declined in this position, which keeps the same
/// offer from being made again; a caller that has seen the decline takes that offer out.
AllowedActions allowed_actions(const State& state, std::optional<Seat> seat, Millis age = {});

}  // namespace connectn::proto
