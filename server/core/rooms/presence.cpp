#include "server/core/rooms/presence.hpp"

#include <fmt/format.h>

#include "server/core/alerts/alerts.hpp"

namespace connectn::server {
namespace {

std::optional<proto::Message> closing_message(CloseReason reason, const Limits& limits) {
  switch (reason) {
    case CloseReason::replaced:
      return proto::Bye{proto::ByeReason::replaced, "Another connection has resumed your seat."};
    case CloseReason::idle:
      return proto::Bye{
          proto::ByeReason::idle,
          fmt::format(
              "You were in no room and said nothing for {} minutes.",
              std::chrono::round<std::chrono::minutes>(limits.silence_outside_rooms).count())};
    case CloseReason::silent:
      return proto::Bye{proto::ByeReason::idle,
                        "You were silent for longer than your ping allowed."};
    case CloseReason::line_too_long:
      return proto::Error{proto::ErrorCode::line_too_long,
                          fmt::format("A line may have at most {} bytes. Closing the connection.",
                                      proto::Bounds::request_bytes)};
    default: return std::nullopt;
  }
}

void close_with_message(Context& context, ConnectionId connection, CloseReason reason) {
  if (const auto message = closing_message(reason, context.limits)) {
    context.effects.reply(connection, context.effects.encode(*message));
  }
  close_connection(context, connection, reason);
}

}  // namespace

void take_seat(Context& context, Caller caller, Room& room, Seat seat,
               const std::optional<std::string>& token, Change change) {
  SeatState& seat_state = *context.world.edit(room).seats[seat];
  if (seat_state.holder) close_with_message(context, *seat_state.holder, CloseReason::replaced);
  context.world.edit(room).dormant = false;
  seat_state.holder = caller.connection;
  seat_state.was_held = true;
  seat_state.awaited_until.reset();
  seat_state.withheld.reset();
  context.world.relocate(caller.connection, {&room, seat});
  context.reply(caller, proto::Joined{room.code(), seat, token, room.state().chat.lines()});
  publish(context, room, change);
}

void start_watching(Context& context, Caller caller, Room& room) {
  context.world.relocate(caller.connection, {&room});
  context.reply(caller, proto::Joined{room.code()});
  context.effects.event(caller.connection, context.state_line(room));
}

void leave_room(Context& context, ConnectionId connection) {
  const Location location = context.world.sessions()[connection].location;
  if (location.room == nullptr) return;
  Room& room = *location.room;
  RoomState& state = context.world.edit(room);
  context.world.relocate(connection, {});
  state.quiet_since = context.game_time;
  if (!location.seat) return;
  SeatState& seat_state = *state.seats[*location.seat];
  seat_state.holder.reset();
  seat_state.absent_since = context.game_time;
  // In a slow game the other player is not expected to be there, so an offer waits for them.
  const auto& offer = state.game.offer();
  if (offer && offer->by == *location.seat && !room.is_slow()) state.offer_lapsed = true;
  publish(context, room, withdraw_lapsed_offer(context, room) ? Change::other : Change::presence);
}

void end_connection(Context& context, ConnectionId connection, CloseReason reason) {
  const bool was_lost = reason == CloseReason::reset || reason == CloseReason::timed_out ||
                        reason == CloseReason::silent;
  if (was_lost) notify_of_unseen_alert(context, connection);
  leave_room(context, connection);
  close_with_message(context, connection, reason);
}

}  // namespace connectn::server
