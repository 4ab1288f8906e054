#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/message.hpp"

/// The game in sentences, shared by both front ends.
namespace connectn::client {

std::string name_of(const proto::Players& players, Seat seat);

/// "Ada vs Bo", or only "Ada" while she waits.
std::string players_text(const proto::Players& players);

/// Such as "1 win" and "3 wins".
std::string counted(int count, std::string_view noun);

/// Such as "6x7, 4 in a row, 3+2".
std::string settings_text(const Shape& shape, const std::optional<proto::ClockState>& clock = {});

/// Such as "a draw".
std::string offer_text(const proto::StandingOffer& offer);

/// "NAME won!" or "Tie game!".
std::string headline(const proto::Ending& ending, const proto::Players& players);

/// Such as "Bo resigned."
std::string reason_text(const proto::Ending& ending, const proto::Players& players);

/// Such as "Bo (O) played column 4, row 2."
std::string move_text(const proto::Players& players, Seat seat, Cell cell);

std::optional<Seat> piece_at(const proto::State& state, Cell cell);

/// Whether `after` is `before` with one more piece.
bool is_next_move(const proto::State& before, const proto::State& after);

/// What happened between two states, other than moves and the game's end: one sentence for each.
/// `viewer` is the seat of whoever is told.
std::vector<std::string> news_between(const proto::State& before, const proto::State& after,
                                      std::optional<Seat> viewer);

}  // namespace connectn::client
