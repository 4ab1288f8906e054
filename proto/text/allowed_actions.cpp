#include "proto/text/allowed_actions.hpp"

#include "proto/text/state_facts.hpp"

namespace connectn::proto {

AllowedActions allowed_actions(const State& state, std::optional<Seat> seat, Millis age) {
  if (!seat) return {};
  const auto is_new_offer = [&](OfferKind what) {
    return state.offer != StandingOffer{*seat, what};
  };
  // A tournament's game is played once and to its end: no abort, no takeback and no rematch.
  const bool is_casual = !state.in_tournament;

  AllowedActions allowed{.answer = offer_to(state, seat)};
  if (state.status == Status::over) {
    allowed.offer_rematch = is_casual && is_new_offer(OfferKind::rematch);
  }
  if (state.status != Status::playing) return allowed;

  const auto& opponent = state.players[other(*seat)];
  allowed.move = state.turn == seat;
  allowed.swap = allowed.move && state.swap == SwapState::open;
  allowed.resign = true;
  allowed.abort = is_casual && !is_past_first_moves(state);
  allowed.claim = opponent && opponent->claim_in && *opponent->claim_in <= age;
  allowed.offer_draw = is_new_offer(OfferKind::draw);
  allowed.offer_takeback =
      is_casual && plies_to_take_back(state, *seat) > 0 && is_new_offer(OfferKind::takeback);
  return allowed;
}

}  // namespace connectn::proto
