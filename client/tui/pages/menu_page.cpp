#include "client/tui/pages/menu_page.hpp"

#include <algorithm>
#include "client/ladder/alert_text.hpp"
#include "client/tui/pages/form_page.hpp"
#include "client/tui/pictures/menu_pictures.hpp"

namespace connectn::client {

int moved_in_list(int chosen, int count, const Key& key) {
  using enum Key::Kind;
  if (count == 0) return 0;
  if (key.is(up) || key.is(back_tab)) return (chosen + count - 1) % count;
  if (key.is(down) || key.is(tab)) return (chosen + 1) % count;
  constexpr int page = 10;
  if (key.is(home) || key.is(end)) return key.is(home) ? 0 : count - 1;
  if (key.is(page_up)) return std::max(chosen - page, 0);
  if (key.is(page_down)) return std::min(chosen + page, count - 1);
  return key.is(pick) && key.index < count ? key.index : chosen;
}

MenuPage::MenuPage(PageStack& stack) : stack_(stack) {
  if (const auto& fault = stack.services().preferences.fault()) status_ = {*fault, true};
}

void MenuPage::press(const Key& key) {
  const Key command = key.as_command();
  status_ = {};
  chosen_ = moved_in_list(chosen_, static_cast<int>(stack_.menu().items().size()), command);
  if (command.chooses()) return choose(chosen_);
  if (command.is(U'q')) return close();
  if (command.is(U'n')) return open_next_game();
  const auto items = stack_.menu().items();
  const auto item = std::ranges::find_if(
      items, [&](const MenuItem& it) { return command.is(static_cast<char32_t>(it.shortcut)); });
  if (item != items.end()) choose(static_cast<int>(item - items.begin()));
}

void MenuPage::choose(int index) {
  chosen_ = index;
  Form form = stack_.menu().items()[static_cast<std::size_t>(index)].form();
  if (!form.fields.empty()) return stack_.open(std::make_unique<FormPage>(stack_, std::move(form)));
  const auto activity = form.submit();
  if (activity) return stack_.open(*activity);
  status_ = {activity.error().message, true};
}

void MenuPage::open_next_game() {
  const std::vector<GameSummary> waiting = stack_.watch().waiting_games();
  if (!waiting.empty()) return stack_.open(activity_for(waiting.front()));
  status_ = {std::string(nothing_waits_text)};
}

bool MenuPage::alerted(const proto::Alert& alert) {
  constexpr Millis alert_time{10'000};
  status_ = {alert.message};
  // A result stays true, but a move may be made on another device.
  if (alert.what == proto::AlertKind::ended) return true;
  alert_fades_ = stack_.services().scheduler.after(alert_time, [this, text = alert.message] {
    if (status_.text == text) status_ = {};
  });
  return true;
}

void MenuPage::draw(Canvas& canvas) const {
  draw_menu(canvas, stack_.menu().items(), chosen_,
            waiting_count_text(stack_.watch().waiting_games()));
  draw_status(canvas, status_);
}

void OverUnderPage::press(const Key& key) {
  const Key command = key.as_command();
  if (command.goes_back()) return close();
  const auto by_letter = parse_guess(proto::to_utf8({&command.character, 1}));
  guess_ =
      by_letter.value_or(static_cast<Guess>(moved_in_list(std::to_underlying(guess_), 3, command)));
  number_.reset();
  if (by_letter || command.chooses()) number_ = draw_number();
}

void OverUnderPage::draw(Canvas& canvas) const { draw_over_under(canvas, guess_, number_); }

}  // namespace connectn::client
