#pragma once

#include <span>
#include <string>

#include "client/players/game_list.hpp"
#include "proto/address/invite.hpp"
#include "proto/messages/message.hpp"

/// Lists as they are printed, without a newline at the end.
namespace connectn::client {

std::string rooms_text(const proto::Rooms& rooms, const proto::Server& server, ListFormat format);
std::string leaderboard_text(const proto::Leaderboard& leaderboard, ListFormat format);
/// The lines above a player's games.
std::string profile_text(const proto::Profile& profile);

/// In the text format, each game has the command that opens it on a line below or, if `numbered`,
/// begins with a number to choose it by.
std::string games_text(std::span<const GameSummary> games, ListFormat format, bool numbered);

}  // namespace connectn::client
