#include "client/tui/pages/review_page.hpp"

#include <algorithm>

#include "client/game/practice.hpp"
#include "client/review/positions.hpp"
#include "client/training/game_mistakes.hpp"
#include "client/tui/pages/game_page.hpp"
#include "client/tui/pages/trainer_page.hpp"
#include "common/engine/opponent/opponent.hpp"

namespace connectn::client {

ReviewPage::ReviewPage(PageStack& stack, const Replay& source) : stack_(stack) {
  query_.emplace(stack.services(), source.invite.server,
                 proto::request::Record{source.invite.room, source.game});
}

ReviewPage::ReviewPage(PageStack& stack, const proto::Record& record) : stack_(stack) {
  board_.emplace(stack.services().scheduler, record);
  board_->go_to_last_decision();
  follow_board();
}

void ReviewPage::update() {
  if (practice_) practice_->update();
  if (practice_ && practice_->closing_status()) {
    scene_.status = *practice_->closing_status();
    practice_.reset();
  }
  if (!query_ || !query_->answer()) return;
  const Answer<proto::Record> answer = *query_->answer();
  query_.reset();
  if (!answer) return close_with_error(answer.error());
  board_.emplace(stack_.services().scheduler, *answer);
}

void ReviewPage::press(const Key& key) {
  if (practice_) return practice_->press(key);
  const Key command = key.as_command();
  scene_.status = {};
  if (std::exchange(scene_.help, false)) return;
  if (scene_.offered_level) return choose_level(command);
  if (!board_ || !press_for_variation(command)) {
    if (command.goes_back()) return close();
    if (board_) press_to_step(command);
  }
  if (board_) follow_board();
}

bool ReviewPage::press_for_variation(const Key& key) {
  using enum Key::Kind;
  const std::string digits = std::exchange(scene_.digits, "");
  if (key.is_digit()) {
    scene_.digits = digits.size() < 5 ? digits + static_cast<char>(key.character) : digits;
  } else if (!digits.empty() && (key.is(backspace) || key.is(escape))) {
    if (key.is(backspace)) scene_.digits = digits.substr(0, digits.size() - 1);
  } else if (!digits.empty() && key.is(enter)) {
    try_move(std::stoi(digits) - 1);
  } else if (key.is(pick)) {
    try_move(key.index);
  } else if (key.is(U'g') || (key.is(escape) && !board_->tried().empty())) {
    board_->go_to(board_->ply());
  } else if (key.is(U'c')) {
    ask_for_level();
  } else if (key.is(U't')) {
    retry_mistakes();
  } else {
    return false;
  }
  return true;
}

void ReviewPage::press_to_step(const Key& key) {
  using enum Key::Kind;
  if (key.is(left) || key.is(backspace) || key.is(U'u')) board_->step_back();
  if (key.is(right) || key.is(enter)) board_->step_on();
  if (key.is(page_up) || key.is(page_down))
    board_->go_to(board_->ply() + (key.is(page_up) ? -10 : 10));
  if (key.is(home)) board_->go_to(0);
  if (key.is(end)) board_->go_to(board_->last_ply());
  if (key.is(U'n') || key.is(U'p')) go_to_turning_point(key.is(U'n'));
  if (key.is(up) || key.is(down)) scroll(key.is(up) ? 1 : -1, 0);
  if (key.is(U'<') || key.is(U'>')) scroll(0, key.is(U'>') ? 1 : -1);
  if (key.is(U'v')) stack_.next_theme();
  scene_.help = key.is(U'?');
}

void ReviewPage::try_move(int column) {
  if (const auto tried = board_->try_move(column); !tried) scene_.status = {tried.error(), true};
}

void ReviewPage::ask_for_level() {
  const int level = practice_level(board_->game());
  if (const auto game = board_->play_on(level); game) {
    scene_.offered_level = level;
  } else {
    scene_.status = {game.error(), true};
  }
}

void ReviewPage::retry_mistakes() {
  if (board_->review() == nullptr) {
    scene_.status = {std::string(analysis_waits_text), true};
    return;
  }
  practice_ = std::make_unique<TrainerPage>(
      stack_, std::make_unique<GameMistakes>(board_->game(), *board_->review()));
}

void ReviewPage::choose_level(const Key& key) {
  int level = *std::exchange(scene_.offered_level, std::nullopt);
  if (!key.is(Key::Kind::enter))
    level = key.is_digit() ? static_cast<int>(key.character - U'0') : 0;
  if (level < engine::weakest_level || level > engine::strongest_level) return;
  practice_ = std::make_unique<GamePage>(stack_, board_->play_on(level).value(),
                                         "This is practice. q goes back to the analysis.");
}

/// Scrolls only when the position has changed, so that the player can look around in it.
void ReviewPage::follow_board() {
  if (scene_.ply == board_->ply() && scene_.tried == board_->tried()) return;
  scene_.ply = board_->ply();
  scene_.tried = board_->tried();
  const auto last = board_at(board_->line(), board_->line_ply()).last();
  if (last && !lay_out(stack_.window(), board_->game().shape, scene_.focus).shows(*last))
    scene_.focus = *last;
}

void ReviewPage::go_to_turning_point(bool forwards) {
  const GameReview* review = board_->review();
  if (review == nullptr) return;
  if (!review->has_studied_all()) {
    scene_.status = {"The turning points are still being worked out."};
    return;
  }
  const auto& points = review->findings().review->turning_points;
  if (points.empty()) return;
  const auto next = std::ranges::lower_bound(points, board_->ply() + (forwards ? 1 : 0), {},
                                             &engine::TurningPoint::ply);
  if (forwards) return board_->go_to((next == points.end() ? points.front() : *next).ply);
  board_->go_to((next == points.begin() ? points.back() : next[-1]).ply);
}

void ReviewPage::scroll(int rows, int columns) {
  const Cell middle = lay_out(stack_.window(), board_->game().shape, scene_.focus).middle();
  scene_.focus = {middle.row + rows, middle.column + columns};
}

void ReviewPage::draw(Canvas& canvas) const {
  if (practice_) return practice_->draw(canvas);
  if (board_) {
    const GameReview* review = board_->review();
    return draw_review(canvas, board_->game(), review != nullptr ? &review->findings() : nullptr,
                       scene_);
  }
  draw_connecting(canvas);
  draw_key_line(canvas, {letter_hint("q", "close")});
}

}  // namespace connectn::client
