#include "client/tui/pages/page_stack.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/room/remote_session.hpp"
#include "client/tui/pages/form_page.hpp"
#include "client/tui/pages/game_page.hpp"
#include "client/tui/pages/games_page.hpp"
#include "client/tui/pages/ladder_pages.hpp"
#include "client/tui/pages/leaderboard_page.hpp"
#include "client/tui/pages/lobby_page.hpp"
#include "client/tui/pages/menu_page.hpp"
#include "client/tui/pages/player_pages.hpp"
#include "client/tui/pages/review_page.hpp"
#include "client/tui/pages/tournament_page.hpp"
#include "client/tui/pages/trainer_page.hpp"

namespace connectn::client {
namespace {

std::unique_ptr<Page> page_for(PageStack& stack, const OpenMenu& /*menu*/) {
  return std::make_unique<MenuPage>(stack);
}

std::unique_ptr<Page> page_for(PageStack& stack, const Entry& entry) {
  return std::make_unique<GamePage>(stack,
                                    std::make_unique<RemoteSession>(stack.services(), entry));
}

std::unique_ptr<Page> page_for(PageStack& stack, const LocalGame& game) {
  Form names = stack.menu().names_form(game);
  if (names.fields.empty()) {
    return std::make_unique<GamePage>(
        stack, std::make_unique<LocalSession>(stack.services().scheduler, game,
                                              &stack.services().local_games));
  }
  return std::make_unique<FormPage>(stack, std::move(names));
}

std::unique_ptr<Page> page_for(PageStack& stack, const ListRooms& list) {
  return std::make_unique<LobbyPage>(stack, list.server);
}

std::unique_ptr<Page> page_for(PageStack& stack, const ListGames& list) {
  return std::make_unique<GamesPage>(stack, list);
}

std::unique_ptr<Page> page_for(PageStack& stack, const ShowLeaderboard& leaderboard) {
  return std::make_unique<LeaderboardPage>(stack, leaderboard);
}

std::unique_ptr<Page> page_for(PageStack& stack, const AnswerChallenge& asked) {
  return std::make_unique<ChallengePage>(stack, asked.challenge);
}

std::unique_ptr<Page> page_for(PageStack& stack, const RejectChallenge& reject) {
  return std::make_unique<RejectPage>(stack, reject);
}

std::unique_ptr<Page> page_for(PageStack& stack, const SetUpPhone& phone) {
  return std::make_unique<PhonePage>(stack, phone);
}

std::unique_ptr<Page> page_for(PageStack& stack, const VisitTournament& visit) {
  return std::make_unique<TournamentPage>(stack, visit);
}

std::unique_ptr<Page> page_for(PageStack& stack, const SignIn& sign_in) {
  return std::make_unique<SignInPage>(stack, sign_in);
}

std::unique_ptr<Page> page_for(PageStack& stack, const HandoverLink& link) {
  return std::make_unique<TakeoverPage>(stack, link);
}

std::unique_ptr<Page> page_for(PageStack& stack, const Replay& replay) {
  return std::make_unique<ReviewPage>(stack, replay);
}

std::unique_ptr<Page> page_for(PageStack& stack, const ReplayPosition& position) {
  return std::make_unique<ReviewPage>(stack, position.record);
}

std::unique_ptr<Page> page_for(PageStack& stack, const Training& training) {
  return std::make_unique<TrainerPage>(stack, exercises_for(stack.services(), training));
}

std::unique_ptr<Page> page_for(PageStack& /*stack*/, const PlayOverUnder& /*game*/) {
  return std::make_unique<OverUnderPage>();
}

}  // namespace

PageStack::PageStack(const Services& services, const Menu& menu, GlobalFlags flags,
                     Capabilities capabilities, Size window)
    : services_(services),
      menu_(menu),
      flags_(std::move(flags)),
      capabilities_(capabilities),
      window_(window) {}

void PageStack::open(const Activity& activity) {
  pages_.push_back(
      {std::visit([this](const auto& it) { return page_for(*this, it); }, activity), activity});
}

void PageStack::update() {
  update_pages();
  const auto due = words_.take_due(now());
  if (!due) return;
  carry_out(due);
  update_pages();
}

void PageStack::update_pages() {
  while (!is_empty()) {
    pages_.back().page->update();
    if (!top().closing_status()) pass_on_alerts();
    if (!top().closing_status()) return;
    close_top();
  }
}

void PageStack::pass_on_alerts() {
  if (!top().follows_games()) {
    reading_saved_files_.reset();
  } else if (!reading_saved_files_) {
    watch().read_saved_files();
    reading_saved_files_ = watch().keep_reading_saved_files();
  }
  if (!watch_) return;
  for (const proto::Alert& alert : watch_->take_alerts()) {
    if (pages_.back().page->alerted(alert) && bell_is_on()) terminal_requests_.bell = true;
  }
}

AlertWatch& PageStack::watch() {
  return watch_ ? *watch_ : watch_.emplace(services_, flags_.ca_file);
}

std::string PageStack::title() const {
  const std::size_t waiting = watch_ ? watch_->waiting_games().size() : 0;
  return waiting > 0 ? fmt::format("({}) Connect-N", waiting) : "";
}

void PageStack::close_top() {
  exit_message_ = *top().closing_status();
  const std::optional<Activity> activity = std::move(pages_.back().activity);
  const std::optional<PasswordNeeded> needed = top().password_needed();
  pages_.pop_back();
  if (const auto next = std::exchange(next_, std::nullopt)) {
    open(*next);
  } else if (needed && activity) {
    open(std::make_unique<FormPage>(*this, menu_.password_form(*needed, *activity), exit_message_));
  } else if (!is_empty()) {
    pages_.back().page->revealed(exit_message_);
  }
}

void PageStack::press(const Key& key) {
  // Nobody should move blindly, but Ctrl-C works at any size.
  if (is_empty() || window_is_too_small()) return;
  const bool foreign = !top().takes_text() && key.as_command().character >= 0x80;
  input_hint_ =
      foreign ? "The keys are Latin letters: switch your layout, or click them below." : "";
  const WordFilter::Verdict verdict = words_.take(key, top().use_of(key), now());
  carry_out(verdict.command);
  if (verdict.is_in_word) pages_.back().page->note_stray_text();
  if (verdict.passes) deliver(key);
}

void PageStack::click(const Key& key) {
  if (is_empty() || window_is_too_small()) return;
  input_hint_.clear();
  carry_out(words_.end_word());
  deliver(key);
}

void PageStack::carry_out(const std::optional<WordFilter::Command>& command) {
  for (int press = 0; command && press < command->presses && !is_empty(); ++press) {
    if (top().use_of(command->key) != command->use) {
      if (press == 0)
        input_hint_ = "The screen changed just as you pressed that key, so it was ignored.";
      return;
    }
    deliver(command->key);
  }
}

void PageStack::deliver(const Key& key) {
  if (is_empty()) return;
  pages_.back().page->press(key);
  if (top().closing_status()) update_pages();
}

void PageStack::paste(const Paste& pasted) {
  if (is_empty() || window_is_too_small()) return;
  if (pasted.only_steers() && !top().takes_text()) {
    for (const Key& key : pasted.keys) press(key);
    return;
  }
  const bool goes_on_with_word = !top().takes_text() && words_.is_word_open(now());
  if (!goes_on_with_word && pages_.back().page->paste(pasted)) {
    input_hint_.clear();
    words_.end_word();
  } else {
    input_hint_ = "Pasted text goes only into a field or the chat.";
    words_.note_word(now());
    pages_.back().page->note_stray_text();
  }
  if (top().closing_status()) update_pages();
}

Canvas PageStack::picture() const {
  Canvas canvas(window_, make_look(theme(), capabilities_));
  if (window_is_too_small()) {
    draw_too_small(canvas);
  } else {
    top().draw(canvas);
    draw_status(canvas, {input_hint_, true});
  }
  return canvas;
}

Size PageStack::window() const {
  return {std::max(window_.width, smallest_window.width),
          std::max(window_.height, smallest_window.height)};
}

bool PageStack::bell_is_on() const { return flags_.bell || services_.preferences.current().bell; }

void PageStack::toggle_bell() {
  Preferences preferences = services_.preferences.current();
  preferences.bell = !bell_is_on();
  services_.preferences.remember(preferences);
  flags_.bell = false;
}

Theme PageStack::theme() const {
  const std::string& saved = services_.preferences.current().theme;
  return theme_called(flags_.theme.empty() ? saved : flags_.theme).value_or(Theme::red_yellow);
}

std::string_view PageStack::next_theme() {
  const std::string_view name =
      theme_names[(std::to_underlying(theme()) + 1U) % theme_names.size()];
  Preferences preferences = services_.preferences.current();
  preferences.theme = name;
  services_.preferences.remember(preferences);
  flags_.theme.clear();
  return name;
}

void PageStack::follow_preferences() {
  flags_.theme.clear();
  flags_.bell = false;
}

}  // namespace connectn::client
