#pragma once

#include "server/core/handling/context.hpp"

/// How often a connection, a seat or an address may do things. Each refuses with `rate_limited`.
namespace connectn::server {

/// Neither the caller nor its address has been guessing codes or secrets.
Outcome may_guess(Context& context, Caller caller);
/// Counts a wrong guess, and gives `error` or, after too many, `rate_limited`.
proto::Error wrong_guess(Context& context, Caller caller, std::string_view guess,
                         proto::Error error);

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

}  // namespace connectn::server
