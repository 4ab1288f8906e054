#include "server/core/rooms/guards.hpp"
#include "server/core/rooms/handlers.hpp"

namespace connectn::server {

ErrorOr<void> handle(Context& context, Caller caller, const request::State& /*state*/) {
  const auto room = room_of(context, caller);
  if (!room) return std::unexpected(room.error());
  const Line line = context.state_line(**room);
  context.effects.reply(caller.connection, context.effects.with_id(line, caller.id));
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::List& /*list*/) {
  const Lobby& lobby = context.world.lobby();
  proto::Rooms listed{.more = lobby.size() > proto::Bounds::listed_rooms};
  for (const Room* room : lobby.first(proto::Bounds::listed_rooms)) {
    listed.rooms.push_back(
        proto::make_listed_room(room->game(), context.view_of(*room), context.game_time));
  }
  context.reply(caller, std::move(listed));
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Ping& ping) {
  if (ping.within) context.world.sessions().limit_silence(caller.connection, *ping.within);
  if (ping.client)
    context.world.sessions()[caller.connection].client = TokenHash::of(*ping.client).prefix();
  if (ping.away) context.world.sessions()[caller.connection].away = *ping.away;
  context.reply(caller, proto::Pong{});
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Help& /*help*/) {
  context.reply(caller, proto::Help{proto::example_requests()});
  return {};
}

/// The Connection answers a `starttls` that is in its place, so only a misplaced one comes here.
ErrorOr<void> handle(Context& /*context*/, Caller /*caller*/,
                     const request::StartTls& /*start_tls*/) {
  return refuse(proto::ErrorCode::not_allowed,
                "starttls can only be the first request on the plain game port.");
}

}  // namespace connectn::server
