#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/messages/message.hpp"

/// The game in sentences, shared by both front ends.
namespace connectn::proto {

std::string name_of(const Players& players, Seat seat);

/// "Ada vs Bo", or only "Ada" while she waits.
std::string players_text(const Players& players);

/// Such as "1 win" and "3 wins".
std::string counted(int count, std::string_view noun);

/// Such as "6x7, 4 in a row, 3+2".
std::string settings_text(const Shape& shape, const std::optional<ClockState>& clock = {});

/// Such as "a draw".
std::string offer_text(const StandingOffer& offer);

/// "NAME won!" or "Tie game!".
std::string headline(const Ending& ending, const Players& players);

/// Such as "Bo resigned."
std::string reason_text(const Ending& ending, const Players& players);

/// Such as "Bo (O) played column 4, row 2."
std::string move_text(const Players& players, Seat seat, Cell cell);

std::optional<Seat> piece_at(const State& state, Cell cell);

/// The other player's offer to `seat`, if one stands that this program knows how to answer.
std::optional<OfferKind> offer_to(const State& state, std::optional<Seat> seat);

/// From then on clocks run and a win can be claimed. Until then the game can be aborted.
bool is_past_first_moves(const State& state);

/// What the player in `seat` risks by going away; empty if nothing.
std::string absence_warning(const State& state, Seat seat);

/// Whether `after` is `before` with one more piece.
bool is_next_move(const State& before, const State& after);

/// What happened between two states, other than moves and the game's end: one sentence for each.
/// `viewer` is the seat of whoever is told.
std::vector<std::string> news_between(const State& before, const State& after,
                                      std::optional<Seat> viewer);

}  // namespace connectn::proto
