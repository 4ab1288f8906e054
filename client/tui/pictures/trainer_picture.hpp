#pragma once

#include "client/training/trainer.hpp"
#include "client/tui/pictures/game_scene.hpp"

namespace connectn::client {

/// What the trainer's screen shows besides the trainer itself.
struct TrainerScene {
  /// The aim, the status line and the help, as in a game.
  GameScene board;
  /// How many columns of the trainer's line are on the board. They appear one by one.
  int ply = 0;
};

/// The part of the window in which the board is laid out. A window without a sidebar keeps the rest
/// for the sentences.
Size trainer_board_window(Size window, const Shape& shape);

void draw_trainer(Canvas& canvas, const Trainer& trainer, const TrainerScene& scene);

}  // namespace connectn::client
