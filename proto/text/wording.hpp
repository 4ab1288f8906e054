#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/messages/message.hpp"
#include "proto/text/state_facts.hpp"

/// The game in sentences, shared by both front ends.
namespace connectn::proto {

std::string name_of(const Players& players, Seat seat);

/// "1500", or "1500?" while it is provisional. Empty for a guest.
std::string rating_text(const Player& player);

/// Such as "1500 to 1662 (+162)".
std::string rating_change_text(const RatingChange& change);

/// "Ratings: " and both changes; empty unless the game was rated.
std::string ratings_text(const Ending& ending, const Players& players);

/// Whether either is registered, so that a guest is worth pointing out.
bool has_registered_player(const Players& players);

/// "Ada (1500) vs Bo", or only the first while she waits. Only the registered have a rating.
std::string players_text(const Players& players);

/// Such as "1 win" and "3 wins".
std::string counted(int count, std::string_view noun);

/// Such as "6x7, 4 in a row, 3+2, rated, swap rule".
std::string settings_text(const Shape& shape, const std::optional<ClockState>& clock = {},
                          const Rules& rules = {});
std::string settings_text(const State& state);
std::string settings_text(const Record& record);

/// The time left for a move in a slow game, such as "2 days 3 hours" or "40 minutes".
std::string due_text(Millis left);
/// The same, but in seconds for the first move of a tournament's game.
std::string move_due_text(const State& state, Millis left);

/// Such as "a draw".
std::string offer_text(const StandingOffer& offer);

/// "NAME won!" or "Tie game!".
std::string headline(const Ending& ending, const Players& players);

/// Such as "Bo resigned."
std::string reason_text(const Ending& ending, const Players& players);

/// Such as "Bo (O) played column 4, row 2."
std::string move_text(const Players& players, Seat seat, Cell cell);

/// "Bo swapped: the first piece is now Bo's (O), and Ada moves again."
std::string swap_text(const Players& players, Seat by);

/// "The host says: back in five minutes"
std::string notice_text(const Notice& notice);

/// What the player in `seat` risks by going away; empty if nothing.
std::string absence_warning(const State& state, Seat seat);

/// What happened between two states, other than moves and the game's end: one sentence for each.
/// `viewer` is the seat of whoever is told.
std::vector<std::string> news_between(const State& before, const State& after,
                                      std::optional<Seat> viewer);

}  // namespace connectn::proto
