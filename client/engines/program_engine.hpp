#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/game/engine.hpp"
#include "client/platform/system/child_process.hpp"

namespace connectn::client {

/// Where a program's standard error goes.
enum class EngineErrors : std::uint8_t { standard_error, warnings };

/// A program that reads a line a turn and prints a column. It is started once, and again only
/// after it has forfeited or a turn was called off.
///
/// An answer does not say which turn it is for. So whatever is printed before a turn has been read
/// is dropped, and a program that prints such lines is left to finish before it is asked again.
class ProgramEngine final : public Engine {
 public:
  /// A program's first turn is timed from when the program reads the turn's line, but at the latest
  /// from this long after the line was sent.
  static constexpr Millis longest_start_up{5'000};
  /// A printed line that is no move counts as an illegal answer, unless a move follows it this
  /// soon.
  static constexpr Millis wait_after_words{1'000};
  static constexpr std::size_t most_bytes_a_turn = std::size_t{1} << 20;

  ProgramEngine(EventLoop& loop, std::string command, EngineErrors errors);
  /// Gives the program the end of its input, and a moment to act on it.
  ~ProgramEngine() override;

  void new_game() override;
  void think(Turn turn, ReplyHandler handler) override;
  void cancel() override;
  Forfeit time_out() override;

  /// Starts the program, and waits a moment to see whether the shell can run it at all.
  bool try_to_start();

 private:
  /// All that is forgotten when the program is started again.
  struct Run {
    std::unique_ptr<ChildProcess> process;
    std::string unfinished_line;
    std::size_t bytes_this_turn = 0;
    bool flooded = false;
    bool has_answered = false;
    TimePoint answered_at;
  };

  struct PendingTurn {
    Turn turn;
    ReplyHandler handler;
    /// The length of the turn's line, once the line has been sent.
    std::optional<std::size_t> sent_bytes;
    TimePoint deadline;
    /// The latest line that was no move.
    std::string words;
    std::optional<Reply> reply;
  };

  void start();
  void send_turn();
  void await_start_up(Millis patience);
  void await_answer();
  void await_exit(Millis patience);
  bool has_read_turn() const;

  void read_output();
  void read_line(std::string_view line, bool is_stray);
  void note_extra_line(std::string_view line);
  void pass_on_errors(std::string_view bytes);

  /// Ends the turn if what has been read settles it, and says whether it did.
  bool conclude();
  void end_turn(const Reply& reply);
  Forfeit forfeit(Forfeit::Cause cause, std::string detail) const;
  Forfeit lack_of_answer();

  EventLoop& loop_;
  std::string command_;
  EngineErrors errors_;
  Run run_;
  std::optional<PendingTurn> pending_;
  Subscription timer_;
  std::string unfinished_error_line_;
  /// How long the program is left alone after an answer. Nothing until that has been observed.
  std::optional<Millis> quiet_time_;
  /// False once the program has failed to read its first turn within `longest_start_up`.
  bool gets_start_up_time_ = true;
  bool has_ever_answered_ = false;
  bool told_of_extra_lines_ = false;
};

/// The built-in opponent, or a program.
std::unique_ptr<Engine> make_engine(EventLoop& loop, const EngineSpec& spec);

/// Like `make_engine`, but a program is started at once. An error if the shell cannot run the
/// command, so that a typing mistake costs no game.
std::expected<std::unique_ptr<Engine>, std::string> start_engine(EventLoop& loop,
                                                                 const EngineSpec& spec,
                                                                 EngineErrors errors,
                                                                 Engine::WarningHandler on_warning);
std::string cannot_run_text(const EngineSpec& spec);

}  // namespace connectn::client
