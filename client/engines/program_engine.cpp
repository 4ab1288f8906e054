#include "client/engines/program_engine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/engines/engine_protocol.hpp"
#include "client/game/built_in_engine.hpp"
#include "common/game/notation.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

/// The system says neither when a pipe has been read nor, portably, when a child has ended.
constexpr Millis process_poll{2};
constexpr Millis time_to_exit{250};
/// How long a program is watched after its first answer, to see whether it goes on printing.
constexpr Millis first_quiet_time{100};
constexpr Millis longest_quiet_time{250};
constexpr int longest_error_line = 500;

constexpr std::string_view flush_advice =
    " If it did print one, it must flush its output: print(column, flush=True) in Python, "
    "std::endl in C++.";
constexpr std::string_view notes_advice = "Print anything but the move to standard error.";

std::string quoted_output(std::string_view line) {
  return '"' + proto::clean_text(proto::trimmed(line), 60) + '"';
}

}  // namespace

ProgramEngine::ProgramEngine(EventLoop& loop, std::string command, EngineErrors errors)
    : loop_(loop), command_(std::move(command)), errors_(errors) {}

ProgramEngine::~ProgramEngine() {
  if (run_.process && !pending_) run_.process->finish(time_to_exit);
}

void ProgramEngine::start() {
  ChildProcess::Listener listener{[this] {
    read_output();
    conclude();
  }};
  if (errors_ == EngineErrors::warnings) {
    listener.errors_received = [this](std::string_view bytes) { pass_on_errors(bytes); };
  }
  run_ = {std::make_unique<ChildProcess>(loop_, command_, std::move(listener))};
}

bool ProgramEngine::try_to_start() {
  start();
  const TimePoint until = loop_.now() + time_to_exit;
  while (run_.process && loop_.now() < until) {
    if (const auto status = run_.process->exit_status()) return !status->never_ran();
    loop_.wait(process_poll);
  }
  return true;
}

void ProgramEngine::new_game() {
  cancel();
  if (!run_.process || run_.process->exit_status()) start();
}

void ProgramEngine::think(Turn turn, ReplyHandler handler) {
  cancel();
  if (!run_.process && !run_.flooded) start();
  pending_ = {std::move(turn), std::move(handler)};
  const Millis quiet_time = run_.has_answered ? quiet_time_.value_or(first_quiet_time) : Millis{};
  // Leaving a program alone must not cost it much of its clock.
  const Millis most = pending_->turn.on_clock ? pending_->turn.time / 20 : quiet_time;
  const Millis wait = std::min(run_.answered_at + quiet_time - loop_.now(), most);
  timer_ = loop_.after(std::max(wait, Millis::zero()), [this] { send_turn(); });
}

void ProgramEngine::cancel() {
  timer_.reset();
  // The answer that the program still owes would be taken for its answer to the next turn.
  if (pending_ && pending_->sent_bytes) run_ = {};
  pending_.reset();
}

Forfeit ProgramEngine::time_out() {
  Forfeit forfeit = lack_of_answer();
  cancel();
  return forfeit;
}

void ProgramEngine::send_turn() {
  read_output();
  if (run_.has_answered && !quiet_time_) quiet_time_ = Millis::zero();
  const std::string line = turn_line(pending_->turn);
  pending_->sent_bytes = line.size();
  if (conclude()) return;
  if (run_.has_answered && !run_.unfinished_line.empty()) {
    read_line(std::exchange(run_.unfinished_line, {}), true);
  }
  run_.bytes_this_turn = 0;
  run_.process->write(line);
  await_start_up(!run_.has_answered && gets_start_up_time_ ? longest_start_up : Millis::zero());
}

void ProgramEngine::await_start_up(Millis patience) {
  if (patience <= Millis::zero() || has_read_turn() || run_.process->exit_status()) {
    pending_->deadline = loop_.now() + pending_->turn.time;
    return await_answer();
  }
  pending_->deadline = loop_.now() + patience + pending_->turn.time;
  timer_ = loop_.after(5 * process_poll, [this, until = loop_.now() + patience] {
    await_start_up(until - loop_.now());
  });
}

void ProgramEngine::await_answer() {
  Millis wait = pending_->deadline - loop_.now();
  if (!pending_->words.empty()) wait = std::min(wait, wait_after_words);
  timer_ = loop_.after(wait, [this] {
    // The answer may be waiting, if it was this program that was held up.
    read_output();
    if (!conclude()) end_turn(std::unexpected(lack_of_answer()));
  });
}

void ProgramEngine::await_exit(Millis patience) {
  timer_ = loop_.after(process_poll, [this, patience] {
    if (patience > Millis::zero() && !run_.process->exit_status()) {
      return await_exit(patience - process_poll);
    }
    end_turn(std::unexpected(lack_of_answer()));
  });
}

bool ProgramEngine::has_read_turn() const {
  return pending_ && pending_->sent_bytes && run_.process->unread_input() < *pending_->sent_bytes;
}

void ProgramEngine::read_output() {
  if (!run_.process) return;
  std::string_view bytes = run_.process->read_output();
  run_.bytes_this_turn += bytes.size();
  if (run_.bytes_this_turn > most_bytes_a_turn) {
    run_ = {.flooded = true};
    return;
  }
  if (run_.process->output_closed()) bytes = "\n";
  // Asked after reading, so that all these bytes are known to have come before the turn was read.
  const bool are_stray = !bytes.empty() && !has_read_turn();
  for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
    read_line(std::exchange(run_.unfinished_line, {}).append(bytes.substr(0, end)), are_stray);
    bytes.remove_prefix(end + 1);
  }
  run_.unfinished_line += bytes;
}

void ProgramEngine::read_line(std::string_view line, bool is_stray) {
  if (proto::trimmed(line).empty()) return;
  if (is_stray || pending_->reply) {
    if (run_.has_answered) {
      const Millis twice_as_late = 2 * (loop_.now() - run_.answered_at) + Millis(10);
      quiet_time_ =
          std::clamp(twice_as_late, quiet_time_.value_or(Millis::zero()), longest_quiet_time);
    }
    return note_extra_line(line);
  }
  const auto move = parse_printed_move(line);
  if (!move) {
    pending_->words = line;
    return await_answer();
  }
  const auto choice = check_move(*move, pending_->turn);
  if (!choice) {
    pending_->reply = std::unexpected(
        forfeit(Forfeit::Cause::illegal,
                fmt::format("It printed {}, but {}.", quoted_output(line), choice.error())));
    return;
  }
  if (!pending_->words.empty()) note_extra_line(pending_->words);
  pending_->reply = *choice;
  run_.has_answered = has_ever_answered_ = true;
  run_.answered_at = loop_.now();
}

void ProgramEngine::note_extra_line(std::string_view line) {
  if (std::exchange(told_of_extra_lines_, true)) return;
  on_warning(fmt::format("The engine printed an extra line, {}, which was ignored. {}",
                         quoted_output(line), notes_advice));
}

void ProgramEngine::pass_on_errors(std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == '\n') {
      const std::string line = std::exchange(unfinished_error_line_, {});
      on_warning(proto::clean_text(proto::trimmed(line), longest_error_line));
    } else if (std::ssize(unfinished_error_line_) < longest_error_line) {
      unfinished_error_line_ += byte;
    }
  }
}

bool ProgramEngine::conclude() {
  if (!pending_ || !pending_->sent_bytes) return false;
  if (pending_->reply) {
    end_turn(Reply(*pending_->reply));
  } else if (run_.flooded) {
    end_turn(std::unexpected(lack_of_answer()));
  } else if (run_.process->output_closed()) {
    await_exit(time_to_exit);
  } else {
    return false;
  }
  return true;
}

void ProgramEngine::end_turn(const Reply& reply) {
  const ReplyHandler handler = std::move(pending_->handler);
  if (reply) pending_.reset();
  cancel();
  handler(reply);
}

Forfeit ProgramEngine::forfeit(Forfeit::Cause cause, std::string detail) const {
  const Board& board = pending_->turn.board;
  return {cause, std::move(detail), position_text(board.moves(), board.shape())};
}

Forfeit ProgramEngine::lack_of_answer() {
  using enum Forfeit::Cause;
  if (run_.flooded) {
    return forfeit(illegal, fmt::format("It printed over 1 MiB in one turn. {}", notes_advice));
  }
  const auto status = run_.process->exit_status();
  if (!pending_->words.empty() && (!status || status->code == 0)) {
    return forfeit(illegal, fmt::format("It printed {}, which is not a column. {}",
                                        quoted_output(pending_->words), notes_advice));
  }
  if (status) {
    Forfeit ended = forfeit(crash, fmt::format("It ended with {}.", describe(*status)));
    ended.never_ran = status->never_ran() && !has_ever_answered_;
    if (status->code == 0) ended.detail += " It must go on reading turns until its input ends.";
    return ended;
  }
  if (run_.process->output_closed()) return forfeit(crash, "It closed its output.");
  std::string detail = "It gave no move in time.";
  if (!has_read_turn()) {
    detail += " It did not read its turn from standard input.";
    gets_start_up_time_ = has_ever_answered_;
  } else if (!proto::trimmed(run_.unfinished_line).empty()) {
    detail += fmt::format(" It printed {} with no newline.", quoted_output(run_.unfinished_line));
  } else if (!has_ever_answered_) {
    detail += flush_advice;
  }
  return forfeit(silence, detail);
}

std::unique_ptr<Engine> make_engine(EventLoop& loop, const EngineSpec& spec) {
  if (spec.level) return std::make_unique<BuiltInEngine>(loop, *spec.level);
  return std::make_unique<ProgramEngine>(loop, spec.command, EngineErrors::standard_error);
}

std::expected<std::unique_ptr<Engine>, std::string> start_engine(
    EventLoop& loop, const EngineSpec& spec, EngineErrors errors,
    Engine::WarningHandler on_warning) {
  if (spec.level) return make_engine(loop, spec);
  auto program = std::make_unique<ProgramEngine>(loop, spec.command, errors);
  program->on_warning = std::move(on_warning);
  if (!program->try_to_start()) return std::unexpected(cannot_run_text(spec));
  return program;
}

std::string cannot_run_text(const EngineSpec& spec) {
  return fmt::format(
      "The shell cannot run \"{}\". An engine is a command as you would type it, such as ./bot or "
      "\"python3 bot.py\"; or level:1 to level:5.",
      proto::clean_text(spec.command, 200));
}

}  // namespace connectn::client
