#pragma once

#include <optional>

#include "client/menu/form.hpp"
#include "client/tui/pages/page_stack.hpp"

namespace connectn::client {

/// The first screen.
class MenuPage final : public Page {
 public:
  explicit MenuPage(PageStack& stack);

  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;
  void revealed(const StatusMessage& status) override { status_ = status; }
  bool follows_games() const override { return true; }
  bool alerted(const proto::Alert& alert) override;

 private:
  void choose(int index);
  void open_next_game();

  PageStack& stack_;
  int chosen_ = 0;
  StatusMessage status_;
  Subscription alert_fades_;
};

/// Over Under, for as many rounds as the player likes.
class OverUnderPage final : public Page {
 public:
  void press(const Key& key) override;
  void draw(Canvas& canvas) const override;

 private:
  Guess guess_ = Guess::over;
  std::optional<int> number_;
};

/// Where an arrow, Tab, Home, End, Page Up or Page Down takes the choice in a list of `count`. The
/// arrows and Tab wrap round.
int moved_in_list(int chosen, int count, const Key& key);

}  // namespace connectn::client
