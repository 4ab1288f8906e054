#include "client/tui/pages/form_page.hpp"

#include <algorithm>

#include "client/menu/board_fields.hpp"
#include "client/tui/pages/menu_page.hpp"
#include "client/tui/pictures/menu_pictures.hpp"
#include "common/game/drawn_board.hpp"

namespace connectn::client {
namespace {

/// The last field of a form that has `more_fields`. Choosing "yes" replaces it with those fields.
FormField more_field() {
  return {"More rules", "no", "Press → for the swap rule and others.", {"no", "yes"}};
}

}  // namespace

FormPage::FormPage(PageStack& stack, Form form, StatusMessage status)
    : stack_(stack), form_(std::move(form)), status_(std::move(status)) {
  if (!form_.more_fields.empty()) form_.fields.push_back(more_field());
  choose(0);
}

void FormPage::choose(int index) {
  chosen_ = index;
  editor_ = LineEditor(field().value);
  untouched_ = true;
}

void FormPage::press(const Key& key) {
  status_ = {};
  if (key.is(Key::Kind::unknown)) return;
  if (key.is(Key::Kind::escape)) return close();
  const bool is_text = field().options.empty();
  if (is_text && (key.is(Key::Kind::home) || key.is(Key::Kind::end))) return edit(key);
  const int moved = moved_in_list(chosen_, static_cast<int>(form_.fields.size()), key);
  const auto update_board = [this] {
    update_board_fields(form_, static_cast<std::size_t>(chosen_));
  };
  // Typed text counts once its field is left, as "7x1" may be on the way to "7x10".
  if (moved != chosen_ || key.is(Key::Kind::enter)) update_board();
  if (key.is(Key::Kind::enter)) return field().enter_moves_on ? choose(chosen_ + 1) : send();
  if (moved != chosen_) return choose(moved);
  if (is_text) return edit(key);
  turn_option(key);
  update_board();
  form_.update_follow_ups();
  if (field().label != more_field().label || field().value == more_field().value) return;
  form_.fields.pop_back();
  form_.show_more();
  choose(chosen_);
}

bool FormPage::paste(const Paste& pasted) {
  if (pasted.bracketed && !field().options.empty()) return false;
  if (const std::string text = pasted.text(); field().is_position && is_drawn_board(text)) {
    const auto taken = take_position(form_, static_cast<std::size_t>(chosen_), text);
    status_ = taken ? StatusMessage{*taken} : StatusMessage{taken.error(), true};
    choose(chosen_);
    return true;
  }
  for (const Key& key : pasted.as_one_line()) press(key);
  return true;
}

void FormPage::edit(const Key& key) {
  if (std::exchange(untouched_, false) && key.character >= U' ') editor_ = LineEditor();
  editor_.press(key);
  field().value = editor_.text();
}

void FormPage::turn_option(const Key& key) {
  const auto& options = field().options;
  const Key command = key.as_command();
  const std::string typed = proto::to_utf8({&command.character, 1});
  const auto by_letter =
      std::ranges::find_if(options, [&](auto it) { return it.starts_with(typed); });
  const auto current = std::ranges::find(options, field().value) - options.begin();
  if (by_letter != options.end()) {
    field().value = *by_letter;
  } else if (command.is(Key::Kind::left)) {
    field().value = options.begin()[(current + std::ssize(options) - 1) % std::ssize(options)];
  } else if (command.is(Key::Kind::right) || key.is(U' ') || key.is(Key::Kind::pick)) {
    field().value = options.begin()[(current + 1) % std::ssize(options)];
  }
}

void FormPage::send() {
  const PreferenceStore& preferences = stack_.services().preferences;
  const auto activity = form_.submit();
  if (!activity) {
    choose(static_cast<int>(activity.error().field));
    status_ = {activity.error().message, true};
  } else if (std::holds_alternative<OpenMenu>(*activity)) {
    stack_.follow_preferences();
    close(preferences.fault() ? StatusMessage{*preferences.fault(), true}
                              : StatusMessage{"Saved."});
  } else if (form_.closes_on_submit) {
    stack_.open_next(*activity);
    close();
  } else {
    stack_.open(*activity);
  }
}

void FormPage::revealed(const StatusMessage& status) {
  status_ = status;
  if (!status.is_error) close(status);
}

void FormPage::draw(Canvas& canvas) const {
  draw_form(canvas, form_, chosen_, editor_, untouched_);
  draw_status(canvas, status_);
}

}  // namespace connectn::client
