#include "client/game/practice.hpp"

#include <algorithm>

#include "client/review/positions.hpp"
#include "common/engine/opponent/opponent.hpp"
#include "proto/text/state_facts.hpp"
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

void request_retry(GameSession& session, std::function<void(const PracticeGame&)> handler) {
  const int plies = proto::plies_to_take_back(*session.view().state, *session.view().seat);
  session.request_review([plies, handler = std::move(handler)](const FetchedRecord& record) {
    if (!record) return handler(std::unexpected(record.error()));
    const int ply = std::max(0, static_cast<int>(record->moves.size()) - plies);
    handler(practice_game(*record, ply, practice_level(*record)));
  });
}

}  // namespace connectn::client
