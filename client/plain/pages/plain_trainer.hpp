#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/plain/pages/plain_page.hpp"
#include "client/platform/console/console.hpp"
#include "client/training/trainer.hpp"

namespace connectn::client {

/// Puzzles, the lesson or mistakes to try again, in lines of text. A script's lines wait until a
/// move is asked for.
class PlainTrainer final : public PlainPage {
 public:
  PlainTrainer(Scheduler& scheduler, Console& console, std::unique_ptr<ExerciseSource> source,
               bool wants_board = true);

  std::optional<int> step() override;

 private:
  void report();
  void report_answer();
  void print_position();
  void ask_for_move();
  std::optional<int> step_while_busy();
  /// Carries out a typed line. Returns false for `quit`.
  bool obey(std::string_view line);
  void play(std::string_view number);

  Scheduler& scheduler_;
  Console& console_;
  Trainer trainer_;
  bool wants_board_;
  int exercises_told_ = 0;
  /// A move or `solution` has been given to the trainer, and what came of it is still to be said.
  bool awaits_answer_ = false;
  std::string waiting_told_;
  /// Once a script's input has ended, this timer limits the wait for an exercise to print.
  Subscription last_wait_;
  bool has_waited_enough_ = false;
};

/// Whether a typed line asks to try the deciding moves of a game again.
bool asks_for_retry(std::string_view line);
inline constexpr std::string_view retry_advice =
    "Type retry to try the deciding moves again, without seeing the answers.";

/// Prints up to `count` of the source's puzzles as JSON, one a line. Returns the exit status.
int print_puzzles(Console& console, ExerciseSource& source, int count);

}  // namespace connectn::client
