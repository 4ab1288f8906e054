#pragma once

#include <string>

#include "server/core/handling/context.hpp"

/// The words of an alert, which are the same in an event and on a phone. `seat` is the side of the
/// player who reads them.
namespace connectn::server {

/// The other side must have a player, or be challenged.
std::string opponent_name(const Room& room, Seat seat);

/// Such as "6x7, 4 in a row, 3 days a move, rated".
std::string settings_text_of(const Room& room);

/// Such as "Your turn against Bo".
std::string alert_title(const Room& room, Seat seat, proto::AlertKind kind);

/// Whole sentences, which need no title.
std::string alert_message(const Context& context, const Room& room, Seat seat,
                          proto::AlertKind kind);

}  // namespace connectn::server
