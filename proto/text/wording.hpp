#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/messages/message.hpp"
#include "proto/text/state_facts.hpp"

/// The game in sentences, shared by the client's front ends and the server's text mode.
namespace connectn::proto {

/// The name of the player in that seat, or "Player 1" or "Player 2" for an empty seat.
std::string name_of(const Players& players, Seat seat);

/// Such as "1500", or "1500?" for a provisional rating. The text is empty for a guest.
std::string rating_text(const Player& player);

/// Such as "1500 to 1662 (+162)".
std::string rating_change_text(const RatingChange& change);

/// Such as "Ratings: Ada 1500 to 1662 (+162), Bo 1500 to 1338 (-162).", or why a rated game changed
/// no rating. The text is empty for an unrated game. The game must be over.
std::string ratings_text(const State& state);
std::string ratings_text(const Record& record);

/// Whether either player is registered. Only then does a front end mark the other as a guest.
bool has_registered_player(const Players& players);

/// Such as "Ada (1500) vs Bo", where Ada is registered and Bo is a guest. While the second seat is
/// free, the text is only "Ada (1500)".
std::string players_text(const Players& players);

/// Such as "1 win" and "3 wins".
std::string counted(std::int64_t count, std::string_view noun);

/// Such as "6x7, 4 in a row, 3+2, rated, swap rule".
std::string settings_text(const Shape& shape, const std::optional<ClockState>& clock = {},
                          const Rules& rules = {});
std::string settings_text(const State& state);
std::string settings_text(const Record& record);

/// The time left for a move in a slow game, such as "2 days 3 hours" or "40 minutes".
std::string due_text(Millis left);
/// Like `due_text`, but the last two minutes for a tournament game's first move are in seconds.
std::string move_due_text(const State& state, Millis left);

/// Such as "a draw".
std::string offer_text(const StandingOffer& offer);

/// "NAME won!" or "Tie game!", unless the game does not count, as in "Void game."
std::string headline(const Ending& ending, const Players& players);

/// Such as "Bo resigned."
std::string reason_text(const Ending& ending, const Players& players);

/// Such as "Bo (O) played column 4, row 2."
std::string move_text(const Players& players, Seat seat, Cell cell);

/// "Bo swapped: the first piece is now Bo's (O), and Ada moves again."
std::string swap_text(const Players& players, Seat by);

/// "The host says: back in five minutes"
std::string notice_text(const Notice& notice);

/// What the player in `seat` risks by leaving, such as "The clock runs on." The text is empty if
/// there is no risk.
std::string absence_warning(const State& state, Seat seat);

/// What happened between two states, other than moves and the game's end: one sentence for each.
/// `viewer` is the seat of the player who reads them, or nothing for a spectator.
std::vector<std::string> news_between(const State& before, const State& after,
                                      std::optional<Seat> viewer);

}  // namespace connectn::proto
