#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "client/game/analysis_board.hpp"
#include "client/plain/pages/plain_page.hpp"
#include "client/platform/console/console.hpp"
#include "client/platform/system/scheduler.hpp"

namespace connectn::client {

/// Steps through a game as the input says, with other moves to try and the computer to play on
/// against. When a script's input ends, the rest of the game is printed.
class PlainReplay final : public PlainPage {
 public:
  enum class Start : std::uint8_t { empty_board, last_decision };

  PlainReplay(Scheduler& scheduler, Console& console, const proto::Record& record, Start start,
              bool wants_board = true);

  std::optional<int> step() override;

 private:
  /// The result that is to be printed as soon as the search has it. Until then, no input is read.
  enum class Awaited : std::uint8_t { nothing, evaluations, verdict };

  bool print_awaited();
  /// Carries out a typed line. Returns false for `quit`.
  bool obey(std::string_view line);
  bool navigate(std::string_view word);
  void try_moves(std::string_view columns);
  void play_on(std::string_view level);
  void retry_mistakes();
  void print_position();

  Scheduler& scheduler_;
  Console& console_;
  AnalysisBoard board_;
  bool wants_board_;
  Awaited awaited_ = Awaited::nothing;
  /// A game against the computer, or the mistakes being tried again.
  std::unique_ptr<PlainPage> practice_;
};

/// Runs a `PlainReplay` to its end.
void replay_plainly(Scheduler& scheduler, Console& console, const proto::Record& record);

}  // namespace connectn::client
