#include "client/tui/pages/ladder_pages.hpp"

#include "client/tui/pages/menu_page.hpp"

namespace connectn::client {

void ChallengePage::press(const Key& key) {
  const Key command = key.as_command();
  if (command.goes_back()) return close();
  chosen_ = static_cast<ChallengeAnswer>(
      moved_in_list(std::to_underlying(chosen_), challenge_answer_count, command));
  if (!command.chooses()) return;
  if (chosen_ == ChallengeAnswer::accept) {
    stack_.open_next(entry_that_accepts(challenge_));
  } else {
    stack_.open_next(RejectChallenge{challenge_.invite, chosen_ == ChallengeAnswer::block});
  }
  close();
}

bool ChallengePage::alerted(const proto::Alert& alert) {
  const bool has_ended =
      alert.room == challenge_.invite.room && alert.what == proto::AlertKind::ended;
  if (has_ended) close({alert.message});
  return has_ended;
}

void RejectPage::update() {
  const auto& answer = attempt_.answer();
  if (!answer) return;
  if (!*answer) return close_with_error(answer->error());
  close({**answer});
}

void RejectPage::press(const Key& key) {
  if (key.as_command().goes_back()) close();
}

void RejectPage::draw(Canvas& canvas) const {
  draw_connecting(canvas);
  draw_key_line(canvas, {back_hint});
}

void PhonePage::update() {
  const auto& answer = attempt_.answer();
  if (!answer) return;
  if (!*answer) return close_with_error(answer->error());
  scene_.setup = **answer;
  if (scene_.setup.url.empty()) close({"Notifications are off."});
}

void PhonePage::press(const Key& key) {
  const Key command = key.as_command();
  if (command.is(U's') && !scene_.setup.url.empty()) scene_.shows_qr_code = !scene_.shows_qr_code;
  if (command.is(U'i')) scene_.light_terminal = !scene_.light_terminal;
  if (command.goes_back() && !std::exchange(scene_.shows_qr_code, false)) close();
}

}  // namespace connectn::client
