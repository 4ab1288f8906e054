#include <fmt/format.h>

#include "server/core/guards.hpp"
#include "server/core/handlers.hpp"

namespace connectn::server {
namespace {

proto::Error no_such_game(const request::Record& record) {
  return {proto::ErrorCode::bad_request,
          fmt::format("Room {} has no game {}. Without a number, you get its latest.", record.room,
                      record.game.value_or(1))};
}

/// `room` is the game's, if that is still open.
proto::Record record_of(StoredGame game, const Room* room) {
  proto::Record record{
      .room = std::move(game.room), .game = game.number, .shape = game.shape, .first = game.first};
  for (const Seat seat : both_seats) {
    record.players[seat] = {
        .name = std::move(game.players[seat].name),
        .connected = room != nullptr && room->seat_state(seat) && room->seat_state(seat)->present(),
        .wins = game.players[seat].wins,
        .bot = game.players[seat].bot};
  }
  if (game.result) {
    const Board board = replay_moves(game.shape, game.first, game.moves).value();
    record.result = {game.result->winner, game.result->reason, board.winning_cells()};
  }
  record.moves = std::move(game.moves);
  return record;
}

}  // namespace

Outcome handle(Context& context, Caller caller, const request::State& /*state*/) {
  const auto room = room_of(context, caller);
  if (!room) return std::unexpected(room.error());
  const Line line = context.state_line(**room);
  context.effects.reply(caller.connection, context.effects.with_id(line, caller.id));
  return {};
}

Outcome may_ask_for_record(Context& context, Caller caller) {
  const Outcome guessing = may_guess(context, caller);
  return guessing ? may_read(context, caller) : guessing;
}

Outcome handle(Context& context, Caller caller, const request::Record& record) {
  if (auto allowed = may_ask_for_record(context, caller); !allowed) return allowed;
  if (const Room* room = find_up_to_date(context, record.room)) {
    const int current = room->game().number();
    if (record.game > current) return std::unexpected(no_such_game(record));
    if (record.game.value_or(current) == current) {
      charge_reading(context, caller, room->game().board().ply());
      context.reply(caller, proto::make_record(room->game(), context.view_of(*room)));
      return {};
    }
  }
  Effects& effects = context.effects;
  effects.archive_reads.push_back({caller.connection, caller.id, record, effects.outputs.size()});
  effects.reply(caller.connection, {});
  return {};
}

proto::Message answer_from_archive(Context& context, const ArchiveRead& read, Archived archived) {
  const Caller caller{read.from, read.id};
  const Room* room = context.world.find(read.request.room);
  if (!archived.game) {
    if (archived.knows_room || room != nullptr) return no_such_game(read.request);
    return wrong_guess(context, caller, read.request.room, no_such_room(read.request.room));
  }
  charge_reading(context, caller, std::ssize(archived.game->moves));
  return record_of(*std::move(archived.game), room);
}

Outcome handle(Context& context, Caller caller, const request::List& /*list*/) {
  const Lobby& lobby = context.world.lobby();
  proto::Rooms listed{.more = lobby.size() > proto::Bounds::listed_rooms};
  for (const Room* room : lobby.first(proto::Bounds::listed_rooms)) {
    listed.rooms.push_back(
        proto::make_listed_room(room->game(), context.view_of(*room), context.game_time));
  }
  context.reply(caller, std::move(listed));
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Ping& ping) {
  if (ping.within) context.world.sessions().limit_silence(caller.connection, *ping.within);
  context.reply(caller, proto::Pong{});
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Help& /*help*/) {
  context.reply(caller, proto::Help{proto::example_requests()});
  return {};
}

}  // namespace connectn::server
