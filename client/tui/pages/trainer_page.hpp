#pragma once

#include <memory>
#include <optional>

#include "client/tui/pages/page_stack.hpp"
#include "client/tui/pictures/trainer_picture.hpp"

namespace connectn::client {

/// Puzzles, the lesson, or mistakes to try again.
class TrainerPage final : public Page {
 public:
  TrainerPage(PageStack& stack, std::unique_ptr<ExerciseSource> source)
      : stack_(stack), trainer_(stack.services().scheduler, std::move(source)) {}

  void update() override;
  void press(const Key& key) override;
  KeyUse use_of(const Key& key) const override;
  void note_stray_text() override;
  void draw(Canvas& canvas) const override { draw_trainer(canvas, trainer_, scene_); }
  std::optional<Millis> next_frame() const override;
  std::string exit_text() const override;

 private:
  int last_ply() const { return static_cast<int>(trainer_.line().size()); }
  Size board_window() const {
    return trainer_board_window(stack_.window(), trainer_.exercise().shape);
  }
  void begin_exercise();
  void play_out_line();
  bool press_letter(char32_t letter);
  void press_to_move(const Key& key);
  void press_to_look(const Key& key);
  void drop_piece(int column);
  void share();

  PageStack& stack_;
  Trainer trainer_;
  TrainerScene scene_;
  int exercises_seen_ = 0;
  /// When the last piece on show began to fall.
  std::optional<TimePoint> dropped_at_;
  /// The user steps through the line, so it does not play itself out.
  bool is_stepping_ = false;
  /// A word has been typed, so the Enter that ends it must not drop a piece.
  bool aim_in_doubt_ = false;
};

}  // namespace connectn::client
