#pragma once

#include <string>

#include "server/core/handling/context.hpp"

/// Finding the room or the seat that a request is about, or else the error that says why not.
namespace connectn::server {

ErrorOr<Room*> room_of(Context& context, Caller caller);
ErrorOr<SeatRef> seat_of(Context& context, Caller caller);

/// Refuses a caller who holds a seat in a waiting or running game.
ErrorOr<void> may_change_rooms(Context& context, Caller caller);

/// The open room with this code, after applying whatever had fallen due there. Null if there is
/// none.
Room* find_up_to_date(Context& context, const std::string& code);
/// Asking for a room that does not exist counts as a wrong guess.
ErrorOr<Room*> named_room(Context& context, Caller caller, const std::string& code);

proto::Error no_such_room(const std::string& code);

}  // namespace connectn::server
