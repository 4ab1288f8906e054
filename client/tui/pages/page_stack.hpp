#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/commands/command.hpp"
#include "client/pages/page.hpp"
#include "client/table/services.hpp"

namespace connectn::client {

/// What pages ask of the terminal besides a picture.
struct Effects {
  bool bell = false;
  /// For the clipboard.
  std::string copied;
};

/// The full-screen client without its terminal: a pile of pages, of which the top one is seen and
/// gets the keys.
class Stage {
 public:
  Stage(const Services& services, Switches switches, Abilities abilities, Size window);

  /// Puts the page for an activity on top.
  void open(const Activity& activity);
  void open(std::unique_ptr<Page> page) { pages_.push_back(std::move(page)); }

  void update();
  void press(const Key& key);
  void resize(Size window) { window_ = window; }
  Canvas picture() const;

  /// Once the last page has closed, there is no `top`, and there is a `farewell`.
  bool is_empty() const { return pages_.empty(); }
  const Page& top() const { return *pages_.back(); }
  Remark farewell() const { return is_empty() ? farewell_ : Remark{top().last_words()}; }

  const Services& services() const { return services_; }
  TimePoint now() const { return services_.scheduler.now(); }
  /// The window, or the smallest that pages can lay out, if it is smaller than that.
  Size window() const;
  const std::string& ca_file() const { return switches_.ca_file; }
  Effects& effects() { return effects_; }

  bool bell_is_on() const;
  void toggle_bell();
  /// Returns the new theme's name.
  std::string_view next_theme();
  /// What was just saved counts from now on, whatever the flags said.
  void follow_preferences();

 private:
  Theme theme() const;
  bool window_is_too_small() const { return window() != window_; }

  Services services_;
  Switches switches_;
  Abilities abilities_;
  Size window_;
  Effects effects_;
  Remark farewell_;
  std::vector<std::unique_ptr<Page>> pages_;
};

}  // namespace connectn::client
