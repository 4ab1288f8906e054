#include "client/tui/input/aim.hpp"

#include <algorithm>

#include "client/tui/pictures/game_picture.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

void aim_at(GameScene& scene, Size window, const proto::State& state, int column) {
  const Layout before = game_layout(window, state.shape, scene);
  scene.column = std::clamp(column, 0, state.shape.cols - 1);
  Cell landing{0, scene.column};
  while (landing.row + 1 < state.shape.rows && proto::piece_at(state, landing)) ++landing.row;
  scene.focus = before.middle();
  if (!before.shows({landing.row, before.first.column})) scene.focus.row = landing.row;
  if (!before.shows({before.first.row, landing.column})) scene.focus.column = landing.column;
}

void find_last_move(GameScene& scene, Size window, const proto::State& state) {
  if (!state.last || game_layout(window, state.shape, scene).shows(*state.last)) return;
  scene.column = state.last->column;
  scene.focus = *state.last;
}

bool steer(GameScene& scene, Size window, const proto::State& state, const Key& key) {
  const Layout layout = game_layout(window, state.shape, scene);
  const auto scroll = [&](int rows) {
    scene.focus = {layout.middle().row + rows, layout.middle().column};
  };
  switch (key.kind) {
    using enum Key::Kind;
    case left: aim_at(scene, window, state, scene.column - 1); break;
    case right: aim_at(scene, window, state, scene.column + 1); break;
    case home: aim_at(scene, window, state, 0); break;
    case end: aim_at(scene, window, state, state.shape.cols - 1); break;
    case up: scroll(1); break;
    case down: scroll(-1); break;
    case page_up: scroll(layout.rows); break;
    case page_down: scroll(-layout.rows); break;
    default: return false;
  }
  return true;
}

}  // namespace connectn::client
