#pragma once

#include <cstdint>
#include <expected>
#include <optional>

#include "common/game/board.hpp"
#include "common/game/game_clock.hpp"
#include "common/game/game_types.hpp"
#include "common/game/time.hpp"

namespace connectn {

using Verdict = std::expected<void, Refusal>;

/// A game between two seats, and the rematches that follow it: turns, clocks, offers and score.
/// It knows nothing of who sits there. A refused action leaves it as it was.
/// Call `check_flag` before each action, so that nobody acts after their time has run out.
class Game {
 public:
  /// The settings must have no `fault_of`.
  explicit Game(Settings settings = {}, Seat first = Seat::x);

  /// Nothing if the saved game breaks the rules. Its clock is paused until `release_clock`.
  static std::optional<Game> restore(const SavedGame& saved);
  SavedGame save() const;

  /// Both seats are taken. The game must be waiting.
  void start();

  /// Whether the game takes actions now: a rematch's only after the end, others only before.
  /// A `revision` that is given must be the current one.
  [[nodiscard]] Verdict admits(bool about_rematch, std::optional<std::int64_t> revision = {}) const;

  [[nodiscard]] std::expected<Cell, Refusal> play(Seat seat, int column, TimePoint now);
  /// Takes over the first piece. The seat that dropped it moves again.
  [[nodiscard]] Verdict swap(Seat seat, TimePoint now);
  [[nodiscard]] Verdict resign(Seat seat, TimePoint now);
  /// Ends the game with no winner, while a player has yet to move.
  [[nodiscard]] Verdict abort(TimePoint now);
  /// Loses for not having come to play. The caller judges that.
  [[nodiscard]] Verdict forfeit(Seat seat, TimePoint now);
  /// Wins because the other player has gone. The caller judges whether they have.
  [[nodiscard]] Verdict claim(Seat seat, TimePoint now);
  /// Offering the draw or rematch that the other seat is offering accepts it.
  [[nodiscard]] Verdict make_offer(Seat seat, OfferKind what, TimePoint now);
  [[nodiscard]] Verdict accept(Seat seat, OfferKind what, TimePoint now);
  [[nodiscard]] Verdict decline(Seat seat, OfferKind what);
  /// Drops the standing offer because its maker left, who may then make it again.
  void withdraw_offer();

  /// Ends the game if the player to move has run out of time, and says whether it did.
  bool check_flag(TimePoint now);
  /// Stops the clock of a game that goes on, until `release_clock` or the next move.
  void hold_clock(TimePoint now) { clock_.stop(now); }
  bool clock_held() const { return clock_should_run() && !clock_.running(); }
  void release_clock(TimePoint now);
  /// Charges the player to move only for the time from `moment` on.
  void delay_clock(TimePoint moment) { clock_.delay_start(moment); }

  const Settings& settings() const { return settings_; }
  const Board& board() const { return board_; }
  /// With `days` it runs too, and starts again from the full time at each move.
  const GameClock& clock() const { return clock_; }
  Status status() const { return status_; }
  /// Counts from 1, and rises with each rematch.
  int number() const { return number_; }
  /// Rises with each move, swap, takeback, start and end, and with nothing else.
  std::int64_t revision() const { return revision_; }
  /// The owner of the first piece, who after a swap is not the seat that dropped it.
  Seat first() const { return first_; }
  Seat turn() const { return seat_to_move(board_, first_); }
  bool swapped() const { return swapped_; }
  std::optional<SwapState> swap_state() const;
  /// A swap counts as a move, and the opening does not.
  bool both_have_moved() const { return swapped_ || board_.ply() >= fixed_plies() + 2; }
  int wins(Seat seat) const { return wins_[seat]; }
  const std::optional<Offer>& offer() const { return offer_; }
  const std::optional<Result>& result() const { return result_; }

 private:
  bool clock_should_run() const;
  /// Those that no takeback reaches.
  int fixed_plies() const {
    return swapped_ ? 1 : static_cast<int>(settings_.rules.opening.size());
  }
  int plies_to_take_back(Seat asker) const { return turn() == asker ? 2 : 1; }
  Verdict can_answer(Seat seat, OfferKind what) const;
  void next_revision();
  void next_turn(TimePoint now);
  void finish(Result result, TimePoint now);
  void take_back(Seat asker, TimePoint now);
  void start_rematch();
  void reset_clock();

  Settings settings_;
  Board board_;
  GameClock clock_;
  std::int64_t revision_ = 0;
  int number_ = 1;
  PerSeat<int> wins_;
  unsigned offers_made_ = 0;
  Status status_ = Status::waiting;
  Seat first_;
  bool swapped_ = false;
  std::optional<Offer> offer_;
  std::optional<Result> result_;
};

}  // namespace connectn
