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

/// As text, each game has the command that opens it or, to be chosen from, a number.
std::string games_text(std::span<const GameSummary> games, ListFormat format, bool numbered);

}  // namespace connectn::client
