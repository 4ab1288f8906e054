#pragma once

#include <optional>

#include "client/session/query.hpp"
#include "client/tui/pages/page_stack.hpp"
#include "client/tui/pictures/review_picture.hpp"

namespace connectn::client {

/// Steps through a recorded game, while its positions are worked out in the background.
class ReviewPage final : public Page {
 public:
  /// Fetches the game, and starts from its empty board.
  ReviewPage(PageStack& stack, const Replay& source);
  /// Starts from the last decision of a game that has just been seen.
  ReviewPage(PageStack& stack, const proto::Record& record);

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;

 private:
  void begin(const proto::Record& record);
  void go_to(int ply);
  void go_to_turning_point(bool forwards);
  void scroll(int rows, int columns);

  PageStack& stack_;
  std::optional<Query<proto::Record>> query_;
  std::optional<proto::Record> record_;
  std::optional<GameReview> review_;
  ReviewScene scene_;
};

}  // namespace connectn::client
