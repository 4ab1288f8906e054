#pragma once

#include "server/core/context.hpp"

/// The checks that several requests share. Each gives its refusal in words.
namespace connectn::server {

struct SeatRef {
  Room& room;
  Seat seat;
};

std::expected<Room*, proto::Error> room_of(Context& context, Caller caller);
std::expected<SeatRef, proto::Error> seat_of(Context& context, Caller caller);

std::expected<PlayerRef, proto::Error> logged_in_player(Context& context, Caller caller);
/// The player whose name is in the input.
std::expected<PlayerRef, proto::Error> named_player(Context& context);

/// The caller holds no seat in a waiting or running game.
Outcome may_change_rooms(Context& context, Caller caller);

/// The open room with this code, with whatever was due in it applied.
Room* find_up_to_date(Context& context, const std::string& code);
/// The room or tournament that a request names. Asking for one that isn't there counts as a wrong
/// guess.
std::expected<Room*, proto::Error> named_room(Context& context, Caller caller,
                                              const std::string& code);
std::expected<Tournament*, proto::Error> named_tournament(Context& context, Caller caller,
                                                          const std::string& code);
/// Neither the caller nor its address has been guessing codes or secrets.
Outcome may_guess(Context& context, Caller caller);
/// Counts a wrong guess, and gives `error` or, after too many, `rate_limited`.
proto::Error wrong_guess(Context& context, Caller caller, std::string_view guess,
                         proto::Error error);
proto::Error no_such_room(const std::string& code);

/// Each of these uses up what it allows, so it is the last check before a change.
Outcome charge_new_game(Context& context, Caller caller);
Outcome charge_registration(Context& context, Caller caller);
Outcome charge_chat(Context& context, SeatRef seated);
Outcome charge_coming_or_going(Context& context, SeatRef seated);

/// Reading a row of a list costs about as much as reading so many moves.
inline constexpr std::int64_t moves_per_row = 10;

/// The caller's address has not been reading too many records, and the charge for one more.
Outcome may_read(Context& context, Caller caller);
void charge_reading(Context& context, Caller caller, std::int64_t moves);

proto::Error unavailable();

}  // namespace connectn::server
