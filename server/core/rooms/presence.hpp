#pragma once

#include "server/core/rooms/lifecycle.hpp"

/// Connections entering and leaving rooms. The handler must already have checked that they may.
namespace connectn::server {

/// Seats the caller, replacing any connection that holds the seat, and replies `joined`.
void take_seat(Context& context, Caller caller, Room& room, Seat seat,
               const std::optional<std::string>& token, Change change);

void start_watching(Context& context, Caller caller, Room& room);

/// Takes a connection out of its room, if it is in one. Its seat stays reserved.
void leave_room(Context& context, ConnectionId connection);

/// Ends a connection, after sending the `bye` or `error` that explains the reason, if there is one.
void end_connection(Context& context, ConnectionId connection, CloseReason reason);

}  // namespace connectn::server
