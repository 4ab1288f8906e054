#pragma once

#include "server/core/rooms/lifecycle.hpp"

/// Connections entering and leaving rooms. Whether they may is for the caller to have checked.
namespace connectn::server {

/// Seats the caller, replacing any connection that holds the seat, and replies `joined`.
void take_seat(Context& context, Caller caller, Room& room, Seat seat,
               const std::optional<std::string>& token, Change change);

void start_watching(Context& context, Caller caller, Room& room);

/// Takes a connection out of its room, if it is in one. Its seat stays reserved.
void leave_room(Context& context, ConnectionId connection);

/// Ends a connection, after any last words that go with the reason.
void end_connection(Context& context, ConnectionId connection, CloseReason reason);

}  // namespace connectn::server
