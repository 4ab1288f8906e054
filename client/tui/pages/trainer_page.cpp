#include "client/tui/pages/trainer_page.hpp"

#include <algorithm>

#include "client/training/sharing.hpp"
#include "client/tui/input/aim.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

constexpr Millis trainer_drop_time{220};
constexpr Millis time_between_pieces{600};
constexpr Millis trainer_frame{20};
constexpr Millis progress_frame{500};

}  // namespace

void TrainerPage::update() {
  trainer_.update();
  std::string& status = scene_.board.status.text;
  for (const std::string& news : trainer_.take_news()) {
    status += (status.empty() ? "" : " ") + news;
  }
  if (trainer_.phase() == Trainer::Phase::ended) {
    const auto& [text, is_failure] = trainer_.ending();
    return close({status.empty() ? text : status + ' ' + text, is_failure});
  }
  if (trainer_.phase() == Trainer::Phase::preparing) return;
  if (exercises_seen_ != trainer_.exercises_begun()) begin_exercise();
  play_out_line();
}

void TrainerPage::begin_exercise() {
  exercises_seen_ = trainer_.exercises_begun();
  scene_.ply = last_ply();
  scene_.board.column = trainer_.exercise().shape.cols / 2;
  scene_.board.focus = {0, scene_.board.column};
  dropped_at_.reset();
  is_stepping_ = false;
  find_last_move(scene_.board, board_window(), trainer_.state_after(scene_.ply));
}

void TrainerPage::play_out_line() {
  scene_.ply = std::min(scene_.ply, last_ply());
  const TimePoint now = stack_.now();
  const bool is_due = !dropped_at_ || now >= *dropped_at_ + time_between_pieces;
  if (!is_stepping_ && scene_.ply < last_ply() && is_due) {
    dropped_at_ = now;
    find_last_move(scene_.board, board_window(), trainer_.state_after(++scene_.ply));
  }
  const Millis falling_for = dropped_at_ ? now - *dropped_at_ : trainer_drop_time;
  scene_.board.fallen =
      std::min(1.0, std::chrono::duration<double>(falling_for) / trainer_drop_time);
}

std::optional<Millis> TrainerPage::next_frame() const {
  if (trainer_.phase() == Trainer::Phase::preparing) return progress_frame;
  const bool is_moving = scene_.board.fallen < 1 || (!is_stepping_ && scene_.ply < last_ply());
  return is_moving ? std::optional(trainer_frame) : std::nullopt;
}

KeyUse TrainerPage::use_of(const Key& key) const {
  using enum KeyUse::Kind;
  const char32_t letter = key.as_command().character;
  if (!key.is_text() || key.as_command().is(Key::Kind::enter) || letter == U'?' || letter == U'q') {
    return {at_once};
  }
  if (is_steering(key) || scene_.board.is_in<game_mode::Help>()) return {may_begin_word};
  // Trying again does no harm, and a column usually follows it straight away.
  if (letter == U'r' && trainer_.phase() == Trainer::Phase::refuted) return {at_once};
  // The "s" of a typed word must not give the puzzle away, nor its "n" skip it.
  return {std::u32string_view(U"cnrs").contains(letter) ? command : none};
}

void TrainerPage::note_stray_text() {
  aim_in_doubt_ = true;
  scene_.board.digits.clear();
  scene_.board.status = {"Typed words do nothing here. Press ? for the keys.", true};
}

void TrainerPage::press(const Key& key) {
  const Key command = key.as_command();
  GameScene& board = scene_.board;
  if (board.is_in<game_mode::Help>()) return board.close<game_mode::Help>();
  if (command.is(Key::Kind::escape) && !board.digits.empty()) return board.digits.clear();
  if (command.goes_back()) return close({exit_text()});
  if (trainer_.phase() == Trainer::Phase::preparing) return;
  // Several keys may come between two updates, and an exercise may have begun with the first.
  if (exercises_seen_ != trainer_.exercises_begun()) return;
  if (std::exchange(aim_in_doubt_, false) && command.is(Key::Kind::enter)) return;
  board.status = {};
  if (press_letter(command.character)) return board.digits.clear();
  if (trainer_.phase() == Trainer::Phase::refuted && command.is_digit()) press_letter(U'r');
  if (trainer_.phase() == Trainer::Phase::asking) {
    press_to_move(command);
  } else if (!trainer_.is_busy()) {
    press_to_look(command);
  }
}

bool TrainerPage::press_letter(char32_t letter) {
  if (letter == U'?') {
    scene_.board.mode = game_mode::Help{};
  } else if (letter == U'c') {
    share();
  } else if (letter == U'n') {
    trainer_.next();
  } else if (letter == U'r' || letter == U's') {
    letter == U'r' ? trainer_.retry() : trainer_.reveal();
    scene_.ply = trainer_.standing_plies();
    dropped_at_.reset();
    is_stepping_ = false;
  } else {
    return false;
  }
  return true;
}

void TrainerPage::press_to_move(const Key& key) {
  GameScene& board = scene_.board;
  const proto::State state = trainer_.state_after(last_ply());
  std::string digits = std::exchange(board.digits, "");
  if (key.is_digit() || key.is(Key::Kind::backspace)) {
    if (key.is_digit() && digits.size() < 5) digits += static_cast<char>(key.character);
    if (!key.is_digit() && !digits.empty()) digits.pop_back();
    board.digits = digits;
    const auto number = proto::parse_whole_number(digits, 1, state.shape.cols);
    if (number) aim_at(board, board_window(), state, *number - 1);
  } else if (key.is(Key::Kind::pick)) {
    aim_at(board, board_window(), state, key.index);
    drop_piece(key.index);
  } else if (key.is(Key::Kind::enter)) {
    // A second Enter that comes before the reply is on show has chosen no column.
    if (digits.empty() && scene_.ply < last_ply()) return;
    drop_piece(digits.empty() ? board.column : std::stoi(digits) - 1);
  } else {
    steer(board, board_window(), state, key);
  }
}

void TrainerPage::press_to_look(const Key& key) {
  using enum Key::Kind;
  if (key.is(enter)) {
    press_letter(trainer_.is_done() ? U'n' : U'r');
  } else if (key.is(pick) && !trainer_.is_done()) {
    press_letter(U'r');
  } else if (key.is(left) || key.is(right) || key.is(home) || key.is(end)) {
    const int first = static_cast<int>(trainer_.exercise().moves.size());
    const int steps = key.is(left) || key.is(right) ? 1 : last_ply();
    scene_.ply =
        std::clamp(scene_.ply + (key.is(left) || key.is(home) ? -steps : steps), first, last_ply());
    is_stepping_ = true;
    dropped_at_.reset();
    find_last_move(scene_.board, board_window(), trainer_.state_after(scene_.ply));
  } else {
    steer(scene_.board, board_window(), trainer_.state_after(scene_.ply), key);
  }
}

void TrainerPage::drop_piece(int column) {
  scene_.ply = last_ply();
  dropped_at_.reset();
  if (const auto played = trainer_.play(column); !played) {
    scene_.board.status = {played.error(), true};
  }
}

void TrainerPage::share() {
  const puzzle::Puzzle* shared = trainer_.current_puzzle();
  if (shared == nullptr) {
    scene_.board.status = {"Only a puzzle can be shared.", true};
    return;
  }
  stack_.terminal_requests().copied = command_for(*shared);
  scene_.board.status = {"Copied, if your terminal allows it: " + command_for(*shared)};
}

std::string TrainerPage::exit_text() const {
  const puzzle::Puzzle* last = trainer_.current_puzzle();
  return last != nullptr ? "To see that puzzle again, or to share it: " + command_for(*last) : "";
}

}  // namespace connectn::client
