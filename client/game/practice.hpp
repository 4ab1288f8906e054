#pragma once

#include <functional>
#include <string_view>

#include "client/game/local_session.hpp"

namespace connectn::client {

inline constexpr std::string_view retry_text =
    "The server keeps its result. This is practice, from before your last move.";

/// The level at which the computer played the recorded game, or the usual level if only people
/// played.
int practice_level(const proto::Record& record);

/// A game against the computer from the position after `ply` moves, in which the player has the
/// side to move; or why there can be none.
PracticeGame practice_game(const proto::Record& record, int ply, int level);

/// Sets up the practice game that undoes a loss. It starts just before the player's last move.
void request_retry(GameSession& session, std::function<void(const PracticeGame&)> handler);

}  // namespace connectn::client
