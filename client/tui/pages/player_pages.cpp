#include "client/tui/pages/player_pages.hpp"

namespace connectn::client {

void SignInPage::update() {
  const auto& answer = attempt_.answer();
  if (!answer) return;
  if (!*answer) return close_with_error(answer->error());
  text_ = **answer;
}

void SignInPage::press(const Key& key) {
  // Enter does not close the page, as one Enter too many in the form would take the key off the
  // screen.
  if (key.as_command().goes_back())
    close({text_.empty() ? "" : "`connectn whoami --key` shows your key."});
}

void SignInPage::draw(Canvas& canvas) const { draw_message(canvas, "Your player", text_); }

void TakeoverPage::update() {
  const auto& answer = attempt_.answer();
  if (!answer || taken_) return;
  if (!*answer) return close_with_error(answer->error());
  taken_ = **answer;
  if (const auto next = activity_after(*taken_); next && !taken_->belongings.player) {
    stack_.open_next(*next);
    close();
  }
}

KeyUse TakeoverPage::use_of(const Key& key) const {
  return asks() ? use_in_question(key, taken_->player_change->question) : KeyUse{};
}

void TakeoverPage::press(const Key& key) {
  const Key command = key.as_command();
  if (!asks()) {
    if (command.goes_back()) close();
  } else if (command.is(U'y')) {
    stack_.open_next(taken_->player_change->sign_in);
    close();
  } else if (command.is(U'n') || command.is(Key::Kind::escape)) {
    taken_->text += '\n' + taken_->player_change->if_declined;
    taken_->player_change.reset();
  }
}

void TakeoverPage::draw(Canvas& canvas) const {
  draw_message(canvas, "From your other device", taken_ ? taken_->text : "");
  if (asks()) draw_question(canvas, taken_->player_change->question);
}

}  // namespace connectn::client
