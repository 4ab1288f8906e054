#pragma once

#include "client/game/game_session.hpp"
#include "client/tui/pictures/game_scene.hpp"

namespace connectn::client {

/// The room, the players with their score and clocks, what is awaited, and the chat.
void draw_sidebar(Canvas& canvas, Rect area, const SessionView& view, const GameScene& scene,
                  TimePoint now);

/// As much of the sidebar as two lines hold, for narrow windows.
void draw_header(Canvas& canvas, Rect area, const SessionView& view, TimePoint now);

/// How many lines the whole chat takes in a sidebar of that width.
int count_log_lines(const GameScene& scene, int width);

/// The program's name, the room and its settings. Returns the y below them.
int draw_title(Canvas& canvas, Rect area, std::string_view place, std::string_view settings);

}  // namespace connectn::client
