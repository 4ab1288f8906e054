#pragma once

#include <optional>
#include <span>

#include "client/menu/activity.hpp"
#include "client/platform/console/console.hpp"

/// The questions that the plain menu asks below a list. Each returns what the user has chosen to
/// do, or nothing to go back.
namespace connectn::client {

/// `games` have been printed with numbers. `list` says whose they are.
std::optional<Activity> choose_among_games(Console& console, const ListGames& list,
                                           std::span<const GameSummary> games);

std::optional<Activity> choose_on_leaderboard(Console& console, const proto::Server& server,
                                              const proto::Leaderboard& leaderboard);

std::optional<Activity> choose_answer(Console& console, const GameSummary& challenge);

}  // namespace connectn::client
