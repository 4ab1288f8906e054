#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/players/game_list.hpp"

/// How both front ends and `connectn wait` tell of the games that wait for the user.
namespace connectn::client {

inline constexpr std::string_view nothing_waits_text = "No move and no challenge waits for you.";

/// Such as "2 moves and 1 challenge wait for you."; empty if nothing waits.
std::string waiting_count_text(std::span<const GameSummary> waiting);

/// Such as "2 other games wait for you.", beside the game that is open.
std::string other_games_text(std::size_t count);

/// Such as "Your turn against Bo (1500), due in 2 days", without a full stop.
std::string waiting_game_text(const GameSummary& game);

/// The table of `connectn games`, with what waits, that sentence and the command for each game.
ExportTable waiting_table(std::span<const GameSummary> waiting);

}  // namespace connectn::client
