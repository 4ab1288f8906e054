#include <fmt/core.h>

#include "proto/direct_lines.hpp"
#include "server/core/guards.hpp"
#include "server/core/handlers.hpp"

namespace connectn::server {
namespace {

proto::Error no_such_game(const request::Record& record) {
  return {proto::ErrorCode::bad_request,
          fmt::format("Room {} has no game {}. Without a number, you get its latest.", record.room,
                      record.game.value_or(1))};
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
  if (const Room* room = find_settled(context, record.room)) {
    const int current = room->game().number();
    if (record.game > current) return std::unexpected(no_such_game(record));
    if (record.game.value_or(current) == current) {
      charge_reading(context, caller, room->game().board().ply());
      context.reply(caller, proto::make_record(room->game(), context.view_of(*room)));
      return {};
    }
  }
  Effects& effects = context.effects;
  effects.lookups.push_back({caller.connection, caller.id, record, effects.outputs.size()});
  effects.reply(caller.connection, {});
  return {};
}

proto::Message answer_from_archive(Context& context, const Lookup& lookup, Archived archived) {
  const Caller caller{lookup.from, lookup.id};
  const Room* room = context.world.find(lookup.request.room);
  if (!archived.record) {
    if (archived.knows_room || room != nullptr) return no_such_game(lookup.request);
    return wrong_guess(context, caller, no_such_room(lookup.request.room));
  }
  charge_reading(context, caller, std::ssize(archived.record->moves));
  for (const Seat seat : both_seats) {
    archived.record->players[seat]->connected =
        room != nullptr && room->chair(seat) && room->chair(seat)->present();
  }
  return std::move(*archived.record);
}

Outcome handle(Context& context, Caller caller, const request::List& /*list*/) {
  const Lobby& lobby = context.world.lobby();
  std::vector<proto::Listing> rooms;
  for (const Room* room : lobby.first(proto::Bounds::listed_rooms)) {
    rooms.push_back({&room->game(), context.view_of(*room)});
  }
  Effects& effects = context.effects;
  const Line line = effects.write([&](std::string& text) {
    proto::append_rooms_line(text, rooms, lobby.size() > rooms.size(), context.game_time);
  });
  effects.reply(caller.connection, effects.with_id(line, caller.id));
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Ping& /*ping*/) {
  context.reply(caller, proto::Pong{});
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Help& /*help*/) {
  context.reply(caller, proto::Help{});
  return {};
}

}  // namespace connectn::server
