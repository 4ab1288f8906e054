#include "proto/messages/room_view.hpp"

namespace connectn::proto {
namespace {

Players players_of(const Game& game, const RoomView& view) {
  Players players;
  for (const Seat seat : both_seats) {
    const auto& occupant = view.occupants[seat];
    if (!occupant) continue;
    players[seat] = Player{.name = std::string(occupant->name),
                           .connected = occupant->connected,
                           .wins = game.wins(seat),
                           .bot = occupant->bot,
                           .claim_in = occupant->claim_in,
                           .registered = occupant->rating.has_value(),
                           .rating = occupant->rating,
                           .provisional = occupant->provisional};
  }
  return players;
}

std::optional<ClockState> clock_of(const Game& game, const RoomView& view, TimePoint now) {
  if (!game.settings().clock) return std::nullopt;
  const GameClock& clock = game.clock();
  return ClockState{.control = *game.settings().clock,
                    .left = {clock.left(Seat::x, now), clock.left(Seat::o, now)},
                    .running = clock.running() && !view.clocks_paused};
}

std::optional<Ending> ending_of(const Game& game, const RoomView& view) {
  if (!game.result()) return std::nullopt;
  return Ending{game.result()->winner, game.result()->reason, game.board().winning_cells(),
                view.ratings,          game.result()->cause,  view.is_void};
}

std::optional<Seat> turn_of(const Game& game) {
  return game.status() == Status::playing ? std::optional(game.turn()) : std::nullopt;
}

std::optional<Millis> due_in(const Game& game, TimePoint now) {
  if (!game.settings().rules.days || !turn_of(game)) return std::nullopt;
  return game.clock().left(game.turn(), now);
}

}  // namespace

std::vector<std::string> rows_of(const Board& board) {
  std::vector<std::string> rows;
  rows.reserve(static_cast<std::size_t>(board.shape().rows));
  for (int row = board.shape().rows - 1; row >= 0; --row) rows.emplace_back(board.row_text(row));
  return rows;
}

State make_state(const Game& game, const RoomView& view, TimePoint now) {
  const Board& board = game.board();
  State state{.room = std::string(view.code),
              .shape = board.shape(),
              .game = game.number(),
              .revision = game.revision(),
              .status = game.status(),
              .ply = board.ply(),
              .turn = turn_of(game),
              .board = rows_of(board),
              .last = board.last(),
              .players = players_of(game, view),
              .spectators = view.spectators,
              .clock = clock_of(game, view, now),
              .result = ending_of(game, view),
              .swap = game.swap_state(),
              .due_in = due_in(game, now)};
  set_rules(state, game.settings().rules);
  if (view.challenge) state.opponent = view.challenge->opponent;
  if (game.offer()) state.offer = StandingOffer{game.offer()->by, game.offer()->what};
  return state;
}

ListedRoom make_listed_room(const Game& game, const RoomView& view, TimePoint now) {
  return {.room = std::string(view.code),
          .shape = game.settings().shape,
          .status = game.status(),
          .players = players_of(game, view),
          .clock = clock_of(game, view, now),
          .rules = game.settings().rules};
}

ListedRoom make_own_room(const Game& game, const RoomView& view, Seat seat, TimePoint now) {
  ListedRoom room = make_listed_room(game, view, now);
  room.seat = seat;
  room.turn = turn_of(game);
  room.due_in = due_in(game, now);
  if (view.challenge) {
    room.opponent = view.challenge->opponent;
    room.challenge = seat == Seat::o;
    room.due_in = view.challenge->expires_in;
  }
  return room;
}

Record make_record(const Game& game, const RoomView& view) {
  return {.room = std::string(view.code),
          .game = game.number(),
          .shape = game.settings().shape,
          .first = game.first(),
          .moves = game.board().moves(),
          .players = players_of(game, view),
          .result = ending_of(game, view),
          .details = {game.settings().clock, game.settings().rules, game.swapped()}};
}

ListedGame listed_game(Record record, bool with_moves) {
  return {.room = std::move(record.room),
          .game = record.game,
          .shape = record.shape,
          .first = record.first,
          .players = std::move(record.players),
          .result = std::move(record.result),
          .details = std::move(record.details),
          .moves = with_moves ? std::optional(std::move(record.moves)) : std::nullopt};
}

}  // namespace connectn::proto
