#include "client/plain/pages/plain_trainer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <limits>
#include <ranges>
#include <span>

#include "client/platform/system/process.hpp"
#include "client/training/sharing.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/board_text.hpp"
#include "proto/text/commentary.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/typed_words.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view trainer_words =
    "Type a column's number to move, solution to see it, next for another, or quit.\n"
    "You can also type share, column NUMBER, board, board off and board on.";

/// Long enough for a puzzle on the usual board, so that a command without input still prints one.
constexpr Millis wait_after_input{2'000};

}  // namespace

PlainTrainer::PlainTrainer(Scheduler& scheduler, Console& console,
                           std::unique_ptr<ExerciseSource> source, bool wants_board)
    : scheduler_(scheduler),
      console_(console),
      trainer_(scheduler, std::move(source)),
      wants_board_(wants_board) {}

std::optional<int> PlainTrainer::step() {
  for (;;) {
    trainer_.update();
    report();
    if (trainer_.phase() == Trainer::Phase::ended) {
      const auto& [text, is_failure] = trainer_.ending();
      is_failure ? console_.complain(text) : console_.say(text);
      return is_failure ? exit_failure : exit_success;
    }
    if (trainer_.is_busy()) return step_while_busy();
    const auto line = console_.peek_line();
    if (!line) return console_.input_ended() ? std::optional(exit_success) : std::nullopt;
    console_.drop_line();
    if (!obey(proto::ascii_lower(proto::trimmed(*line)))) return exit_success;
  }
}

std::optional<int> PlainTrainer::step_while_busy() {
  if (console_.interactive()) {
    while (const auto line = console_.peek_line()) {
      console_.drop_line();
      if (proto::parse_words(*line).word == proto::Keyword::quit) return exit_success;
      console_.say("That was typed too early. Wait a moment, or type quit.");
    }
    return console_.input_ended() ? std::optional(exit_success) : std::nullopt;
  }
  // A script hears the verdict on its last move, as that takes a bounded time.
  if (!console_.input_ended() || trainer_.phase() == Trainer::Phase::judging) return std::nullopt;
  if (!last_wait_) {
    last_wait_ = scheduler_.after(wait_after_input, [this] { has_waited_enough_ = true; });
  }
  if (!has_waited_enough_) return std::nullopt;
  console_.complain("The input ended before a position was ready.");
  return exit_failure;
}

void PlainTrainer::report() {
  if (awaits_answer_ && !trainer_.is_busy()) return report_answer();
  for (const std::string& news : trainer_.take_news()) console_.say(news);
  if (trainer_.phase() == Trainer::Phase::preparing && console_.interactive()) {
    const std::string waiting = trainer_.waiting_text();
    if (std::exchange(waiting_told_, waiting) != waiting) console_.say(waiting);
  }
  if (exercises_told_ == trainer_.exercises_begun()) return;
  if (exercises_told_++ == 0 && console_.interactive()) console_.say(trainer_words);
  waiting_told_.clear();
  const Exercise& exercise = trainer_.exercise();
  console_.say(fmt::format("{}. {}.", exercise.title, proto::settings_text(exercise.shape)));
  print_position();
  console_.say(trainer_.task());
  ask_for_move();
}

void PlainTrainer::report_answer() {
  awaits_answer_ = false;
  const bool is_wrong = trainer_.phase() == Trainer::Phase::refuted;
  print_position();
  console_.say((is_wrong ? "Wrong. " : "") + trainer_.comment());
  const auto tried =
      std::span(trainer_.line()).subspan(static_cast<std::size_t>(trainer_.standing_plies()));
  if (is_wrong && tried.size() > 2) {
    const auto from_1 = [](int column) { return column + 1; };
    console_.say(fmt::format("From your move on, the columns were {}.",
                             fmt::join(tried | std::views::transform(from_1), ", ")));
  }
  if (trainer_.phase() == Trainer::Phase::solved) console_.say("Solved!");
  for (const std::string& news : trainer_.take_news()) console_.say(news);
  if (trainer_.is_done()) return console_.say("Press Enter for the next, or type quit.");
  if (is_wrong) {
    trainer_.retry();
    console_.say("Try again from before that move, or type solution.");
    print_position();
  }
  ask_for_move();
}

void PlainTrainer::print_position() {
  if (!wants_board_) return;
  console_.say(proto::board_text(trainer_.state_after(static_cast<int>(trainer_.line().size()))));
}

void PlainTrainer::ask_for_move() {
  const Exercise& exercise = trainer_.exercise();
  console_.say(fmt::format("Your move, as {}. {}", letter(exercise.seat()),
                           proto::column_prompt(exercise.shape)));
}

bool PlainTrainer::obey(std::string_view line) {
  using proto::Keyword;
  if (line == "next" || line == "skip" || (line.empty() && trainer_.is_done())) {
    trainer_.next();
    return true;
  }
  if (line == "solution" || line == "answer") {
    trainer_.reveal();
    awaits_answer_ = true;
    return true;
  }
  if (line == "share") {
    const puzzle::Puzzle* shared = trainer_.current_puzzle();
    console_.say(shared != nullptr ? sharing_text(*shared) : "Only a puzzle can be shared.");
    return true;
  }
  const proto::TypedWords typed = proto::parse_words(line);
  const proto::State state = trainer_.state_after(static_cast<int>(trainer_.line().size()));
  switch (typed.word) {
    case Keyword::quit:
    case Keyword::leave: return false;
    case Keyword::move: play(typed.rest); break;
    case Keyword::board: console_.say(proto::board_text(state)); break;
    case Keyword::column: console_.say(proto::column_text(state, typed.rest)); break;
    case Keyword::board_off:
    case Keyword::board_on:
      wants_board_ = typed.word == Keyword::board_on;
      console_.say(proto::board_setting_text(wants_board_));
      break;
    default:
      if (!line.empty()) console_.say(trainer_words);
  }
  return true;
}

void PlainTrainer::play(std::string_view number) {
  if (trainer_.is_done()) return console_.say("This one is over. Press Enter for the next.");
  const auto column = proto::parse_whole_number(number, 1, std::numeric_limits<int>::max());
  const auto played = trainer_.play(column.value_or(0) - 1);
  if (!played) return console_.say(played.error());
  awaits_answer_ = true;
}

bool asks_for_retry(std::string_view line) {
  const std::string words = proto::ascii_lower(proto::trimmed(line));
  return words == "retry" || words == "try again";
}

int print_puzzles(Console& console, ExerciseSource& source, int count) {
  // A reader such as `head` may hang up long before the count is reached.
  for (int printed = 0; printed < count && std::cout;) {
    const auto next = source.take_next();
    for (const std::string& news : source.take_news()) console.complain(news);
    if (!next) {
      if (!console.wait_without_reading()) return exit_failure;
    } else if (*next) {
      console.say(json_text(std::get<puzzle::Puzzle>((*next)->goal)));
      ++printed;
    } else {
      console.complain(next->error().text);
      return next->error().is_failure ? exit_failure : exit_success;
    }
  }
  return exit_success;
}

}  // namespace connectn::client
