#pragma once

#include <span>
#include <string>
#include "client/players/game_list.hpp"
#include "client/players/list_output.hpp"

/// Games, players and rooms as both front ends list them, and as other programs read them.
namespace connectn::client {

inline constexpr std::string_view provisional_text =
    "A rating with a ? is provisional: it rests on few games.";
inline constexpr std::string_view private_game_text = "private, until its room has closed";

/// Such as "rating 1662 (provisional), 1 win, 0 draws, 0 losses".
std::string standing_text(const proto::RatedPlayer& player);
/// Such as "1662", with a question mark while it is provisional.
std::string rating_of(const proto::RatedPlayer& player);

/// What a profile says of a player whose challenges the user blocks.
std::string blocked_text(const std::string& name);
std::string empty_leaderboard_text(const proto::Leaderboard& leaderboard);

/// Such as "your turn", "challenge", "waiting" or "won +162".
std::string status_text(const GameSummary& game);
/// Such as "Bo (1500)".
std::string opponent_text(const GameSummary& game);
std::string settings_text(const GameSummary& game);
/// When the move is due, when the challenge expires, or the day on which the game ended; empty if
/// none is known.
std::string time_text(const GameSummary& game);
/// The invite, the name of a local game, or why neither is known.
std::string place_text(const GameSummary& game);
/// The command that opens a game that is not private.
std::string command_for(const GameSummary& game);

ExportTable table_of(std::span<const GameSummary> games);
ExportTable table_of(const proto::Leaderboard& leaderboard);
ExportTable table_of(const proto::Rooms& rooms, const proto::Server& server);

}  // namespace connectn::client
