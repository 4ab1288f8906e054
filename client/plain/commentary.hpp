#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/session/game_session.hpp"

namespace connectn::client {

/// What plain mode prints when `view` has a new state: a sentence for each thing that happened
/// since `before`, and the board if it changed. A game's last line is "NAME won!" or "Tie game!".
std::vector<std::string> commentary(const std::optional<proto::State>& before,
                                    const SessionView& view);

/// Whose turn it is, the clocks, and what to type. The game must be running.
std::string turn_text(const SessionView& view);

}  // namespace connectn::client
