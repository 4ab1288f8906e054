#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/tui/pages/page_stack.hpp"

namespace connectn::client {

/// A server's best players, in this season or in a past one.
class LeaderboardPage final : public Page {
 public:
  LeaderboardPage(PageStack& stack, ShowLeaderboard wanted);

  void update() override;
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;
  void revealed(const StatusMessage& status) override { status_ = status; }

 private:
  void show(const proto::Leaderboard& leaderboard);
  /// Goes back by that many seasons, or forward for a negative number.
  void turn_season(int steps);

  PageStack& stack_;
  ShowLeaderboard wanted_;
  /// Is held until its answer has been taken.
  std::optional<LeaderboardQuery> query_;
  /// The address in use, which for a link may be an encrypted one.
  proto::Server answered_at_;
  std::optional<proto::Leaderboard> leaderboard_;
  int chosen_ = 0;
  StatusMessage status_;
};

}  // namespace connectn::client
