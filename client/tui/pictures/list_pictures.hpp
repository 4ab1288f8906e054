#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "client/players/game_list.hpp"
#include "client/tui/drawing/canvas.hpp"

/// The screens that show a server's answer. A click on a line of a list picks its index.
namespace connectn::client {

/// `rooms` is nothing until the server has answered.
void draw_lobby(Canvas& canvas, const proto::Server& server,
                const std::optional<proto::Rooms>& rooms, int chosen);

/// What is known of a list of games.
struct GamesScene {
  std::string title;
  /// The player's standing, in a profile.
  std::string subtitle;
  std::vector<GameSummary> games;
  bool is_complete = false;
  int chosen = 0;
  bool is_profile = false;
};

void draw_games(Canvas& canvas, const GamesScene& scene);

void draw_leaderboard(Canvas& canvas, const proto::Server& server,
                      const std::optional<proto::Leaderboard>& leaderboard, int chosen);

/// Lines of text under a title. `text` is empty until the server has answered.
void draw_titled_text(Canvas& canvas, Rect area, std::string_view title, std::string_view text);
/// The same, as a whole screen.
void draw_message(Canvas& canvas, std::string_view title, std::string_view text);

}  // namespace connectn::client
