#include "server/core/rooms/guards.hpp"
#include "server/core/handling/rate_limits.hpp"

#include <fmt/format.h>

#include "server/core/rooms/lifecycle.hpp"

namespace connectn::server {

using proto::ErrorCode;

ErrorOr<Room*> room_of(Context& context, Caller caller) {
  if (Room* room = context.location_of(caller).room) return room;
  return refuse(ErrorCode::not_in_room,
                "You are in no room. First create, join, match, watch or resume one.");
}

ErrorOr<SeatRef> seat_of(Context& context, Caller caller) {
  const auto room = room_of(context, caller);
  if (!room) return std::unexpected(room.error());
  if (const auto seat = context.location_of(caller).seat) return SeatRef{**room, *seat};
  return refuse(ErrorCode::not_a_player, "You are watching. Only the two players can do that.");
}

ErrorOr<void> may_change_rooms(Context& context, Caller caller) {
  const Location location = context.location_of(caller);
  if (!location.seat || location.room->game().status() == Status::over) return {};
  return refuse(ErrorCode::already_in_room,
                fmt::format(R"(You hold a seat in room {}. First send {{"type":"leave"}})",
                            location.room->code()));
}

Room* find_up_to_date(Context& context, const std::string& code) {
  Room* room = context.world.find(code);
  if (room != nullptr) apply_due(context, *room);
  return room != nullptr && room->is_open() ? room : nullptr;
}

ErrorOr<Room*> named_room(Context& context, Caller caller, const std::string& code) {
  if (auto allowed = may_guess(context, caller); !allowed) return std::unexpected(allowed.error());
  if (Room* room = find_up_to_date(context, code)) return room;
  return std::unexpected(wrong_guess(context, caller, code, no_such_room(code)));
}

proto::Error no_such_room(const std::string& code) {
  if (proto::is_room_code(code)) {
    return {ErrorCode::no_such_room,
            fmt::format("There is no room {}. Check the code; the room may have closed.", code)};
  }
  return {ErrorCode::no_such_room,
          "There is no such room. A code has 6 letters and digits, and never 0, O, 1, I or L."};
}

}  // namespace connectn::server
