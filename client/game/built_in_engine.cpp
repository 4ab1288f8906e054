#include "client/game/built_in_engine.hpp"

#include <algorithm>

#include "common/game/notation.hpp"

namespace connectn::client {

void BuiltInEngine::think(Turn turn, ReplyHandler handler) {
  position_ = position_text(turn.board.moves(), turn.board.shape());
  const auto clock_left = turn.on_clock ? std::optional(turn.time) : std::nullopt;
  thinking_.start(
      std::min(engine::think_time(level_, turn.board, clock_left, turn.increment), turn.time),
      [this, turn](const engine::ShouldStop& stop) {
        return Choice{
            opponent_.choose_or_swap(turn.board, turn.seat, turn.swap, level_, turn.seed, stop)};
      },
      handler);
}

Forfeit BuiltInEngine::time_out() {
  cancel();
  return {Forfeit::Cause::silence, "It gave no move in time.", position_};
}

}  // namespace connectn::client
