#include "client/review/positions.hpp"

#include <tuple>

namespace connectn::client {

Board board_at(const proto::Record& record, int ply) {
  Board board(record.shape);
  for (int played = 0; played < ply; ++played) {
    // The codec lets no record with an illegal move through.
    std::ignore =
        board.drop(record.moves[static_cast<std::size_t>(played)], mover_at(record, played));
  }
  return board;
}

proto::State state_at(const proto::Record& record, int ply) {
  const Board board = board_at(record, ply);
  proto::State state{.room = record.room,
                     .shape = record.shape,
                     .game = record.game,
                     .status = Status::playing,
                     .ply = ply,
                     .turn = mover_at(record, ply),
                     .last = board.last(),
                     .players = record.players};
  for (int row = record.shape.rows - 1; row >= 0; --row) {
    state.board.emplace_back(board.row_text(row));
  }
  if (ply == std::ssize(record.moves) && record.result) {
    state.status = Status::over;
    state.turn.reset();
    state.result = record.result;
  }
  return state;
}

Seat mover_at(const proto::Record& record, int ply) {
  return ply % 2 == 0 ? record.first : other(record.first);
}

bool is_open_to_analysis(const proto::Record& record) {
  if (record.result) return true;
  bool somebody_is_there = false;
  for (const Seat seat : both_seats) {
    const auto& player = record.players[seat];
    if (player && player->bot) return true;
    somebody_is_there = somebody_is_there || (player && player->connected);
  }
  return !somebody_is_there;
}

}  // namespace connectn::client
