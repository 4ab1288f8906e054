#include "client/game/practice.hpp"

#include <algorithm>

#include "client/review/positions.hpp"
#include "common/engine/opponent/opponent.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

int practice_level(const proto::Record& record) {
  for (const Seat seat : both_seats) {
    const auto& player = record.players[seat];
    if (player && player->bot) return std::min(*player->bot, engine::strongest_level);
  }
  return engine::usual_level;
}

PracticeGame practice_game(const proto::Record& record, int ply, int level) {
  const Board board = board_at(record, ply);
  if (board.winner() || board.full()) {
    return std::unexpected("The game is over here. Step back to play on from an earlier move.");
  }
  const Seat seat = mover_at(record, ply);
  LocalGame game{.settings = {.shape = record.shape, .rules = {.opening = board.moves()}},
                 .first = record.first == Seat::x ? proto::FirstMover::x : proto::FirstMover::o,
                 .bot = level,
                 .bot_seat = other(seat)};
  const bool was_computers = record.players[seat] && record.players[seat]->bot;
  game.names[seat] = proto::name_of(record.players, was_computers ? other(seat) : seat);
  return game;
}

}  // namespace connectn::client
