#pragma once

#include <optional>

#include "proto/messages/message.hpp"

/// What follows from a `state`, for front ends that have no `Game` to ask.
namespace connectn::proto {

std::optional<Seat> piece_at(const State& state, Cell cell);

/// The other player's offer to `seat`, if one stands that this program knows how to answer.
std::optional<OfferKind> offer_to(const State& state, std::optional<Seat> seat);

/// How many of the first moves cannot be taken back: those of a given opening, or the swapped one.
int fixed_plies(const State& state);

/// Whether each player has made a move of their own, where a swap counts as a move. From then on
/// clocks run and a win can be claimed. Until then the game can be aborted.
bool is_past_first_moves(const State& state);

/// How many pieces go if `seat` takes their last move back; 0 if they have none to take back.
int plies_to_take_back(const State& state, Seat seat);

/// Who took over the first piece, if anybody did.
std::optional<Seat> swapper(const State& state);

/// Whether the first piece changed hands between two states.
bool was_swapped_between(const State& before, const State& after);

/// Whether `after` is `before` with one more piece.
bool is_next_move(const State& before, const State& after);

/// Whether a recorded game has a result, or was left unfinished when its room closed.
bool has_ended(const Record& game);

}  // namespace connectn::proto
