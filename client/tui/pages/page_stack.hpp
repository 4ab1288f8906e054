#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/ladder/alert_watch.hpp"
#include "client/link/services.hpp"
#include "client/menu/activity.hpp"
#include "client/menu/menu.hpp"
#include "client/tui/pages/page.hpp"

namespace connectn::client {

/// What pages ask of the terminal besides a picture.
struct TerminalRequests {
  bool bell = false;
  /// Text to put on the clipboard.
  std::string copied;
};

/// The full-screen client without its terminal: a stack of pages, of which the top one is seen and
/// gets the keys.
class PageStack {
 public:
  PageStack(const Services& services, const Menu& menu, GlobalFlags flags,
            Capabilities capabilities, Size window);

  /// Puts the page for an activity on top.
  void open(const Activity& activity);
  void open(std::unique_ptr<Page> page) { pages_.push_back({std::move(page)}); }
  /// Opens the page for an activity as soon as the top page has closed.
  void open_next(Activity activity) { next_ = std::move(activity); }

  void update();
  /// A letter that is a command takes effect in a later `update`, unless it turns out to be part of
  /// a word.
  void press(const Key& key);
  /// A click on something that stands for a key, which takes effect at once.
  void click(const Key& key);
  /// When to call `update` for a letter that waits, if one does.
  std::optional<TimePoint> key_deadline() const { return words_.deadline(); }
  /// A paste is only ever text for a field.
  void paste(const Paste& pasted);
  void resize(Size window) { window_ = window; }
  Canvas picture() const;

  /// Once the last page has closed, there is no `top`, and there is an `exit_message`.
  bool is_empty() const { return pages_.empty(); }
  const Page& top() const { return *pages_.back().page; }
  StatusMessage exit_message() const {
    return is_empty() ? exit_message_ : StatusMessage{top().exit_text()};
  }

  const Services& services() const { return services_; }
  const Menu& menu() const { return menu_; }
  TimePoint now() const { return services_.scheduler.now(); }
  /// The window's size, but at least the smallest that pages can lay out.
  Size window() const;
  /// The user's open games, which are followed from the first call on.
  AlertWatch& watch();
  /// Such as "(2) Connect-N" while games wait for the user. Otherwise it is empty.
  std::string title() const;
  TerminalRequests& terminal_requests() { return terminal_requests_; }

  bool bell_is_on() const;
  void toggle_bell();
  /// Returns the new theme's name.
  std::string_view next_theme();
  /// Makes the saved theme and bell count from now on, in place of `--theme` and `--bell`.
  void follow_preferences();

 private:
  struct OpenPage {
    std::unique_ptr<Page> page;
    /// What the page was opened for. It is tried again once the user has given a password.
    std::optional<Activity> activity;
  };

  void close_top();
  void update_pages();
  void pass_on_alerts();
  void carry_out(const std::optional<WordFilter::Command>& command);
  void deliver(const Key& key);
  Theme theme() const;
  bool window_is_too_small() const { return window() != window_; }

  Services services_;
  const Menu& menu_;
  GlobalFlags flags_;
  Capabilities capabilities_;
  Size window_;
  TerminalRequests terminal_requests_;
  /// Why the latest key or paste did nothing; usually empty.
  std::string input_hint_;
  WordFilter words_;
  StatusMessage exit_message_;
  std::optional<Activity> next_;
  std::optional<AlertWatch> watch_;
  /// Is held while the top page follows the user's games.
  Subscription reading_saved_files_;
  std::vector<OpenPage> pages_;
};

}  // namespace connectn::client
