#pragma once

#include "client/tui/pictures/game_scene.hpp"
#include "proto/messages/message.hpp"

/// Moving the hovering piece and the view over a board.
namespace connectn::client {

/// Puts the piece over a column, and scrolls only if the cell where it would land is out of view.
void aim_at(GameScene& scene, Size window, const proto::State& state, int column);

/// Brings the last piece into view, if it is not.
void find_last_move(GameScene& scene, Size window, const proto::State& state);

/// Follows an arrow, Home, End, Page Up or Page Down. False for any other key.
bool steer(GameScene& scene, Size window, const proto::State& state, const Key& key);

}  // namespace connectn::client
