#pragma once

#include <memory>
#include <optional>

#include "client/game/analysis_board.hpp"
#include "client/link/conversation.hpp"
#include "client/tui/pages/page_stack.hpp"
#include "client/tui/pictures/review_picture.hpp"

namespace connectn::client {

/// Steps through a recorded game and its variations, while their positions are worked out in the
/// background.
class ReviewPage final : public Page {
 public:
  /// Fetches the game, and starts from its empty board.
  ReviewPage(PageStack& stack, const Replay& source);
  /// Shows a game that needs no fetching, from just before its last move.
  ReviewPage(PageStack& stack, const proto::Record& record);

  void update() override;
  void press(const Key& key) override;
  bool paste(const Paste& pasted) override { return practice_ && practice_->paste(pasted); }
  KeyUse use_of(const Key& key) const override {
    return practice_ ? practice_->use_of(key) : KeyUse{};
  }
  void note_stray_text() override {
    if (practice_) practice_->note_stray_text();
  }
  void draw(Canvas& canvas) const override;
  std::optional<Millis> next_frame() const override {
    return practice_ ? practice_->next_frame() : std::nullopt;
  }
  std::string exit_text() const override { return practice_ ? practice_->exit_text() : ""; }

 private:
  bool press_for_variation(const Key& key);
  void press_to_step(const Key& key);
  void try_move(int column);
  void ask_for_level();
  void retry_mistakes();
  void choose_level(const Key& key);
  void follow_board();
  void go_to_turning_point(bool forwards);
  void scroll(int rows, int columns);

  PageStack& stack_;
  std::optional<Query<proto::Record>> query_;
  std::optional<AnalysisBoard> board_;
  ReviewScene scene_;
  /// A game against the computer, or the mistakes being tried again, shown in place of the
  /// analysis.
  std::unique_ptr<Page> practice_;
};

}  // namespace connectn::client
