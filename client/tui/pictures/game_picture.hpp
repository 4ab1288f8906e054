#pragma once

#include "client/game/game_session.hpp"
#include "client/tui/pictures/game_scene.hpp"

namespace connectn::client {

/// The game screen, from connecting to the banner. It depends on nothing but its arguments.
void draw_game(Canvas& canvas, const SessionView& view, const GameScene& scene, TimePoint now);

/// The layout that `draw_game` uses, in which the chosen column is always on show.
Layout game_layout(Size window, const Shape& shape, const GameScene& scene);

}  // namespace connectn::client
