#pragma once

#include "server/core/handling/context.hpp"

/// How often a connection, a seat or an address may do things. Each refuses with `rate_limited`.
namespace connectn::server {

/// Refuses if the caller or its address has lately made too many wrong guesses at codes or secrets.
ErrorOr<void> may_guess(Context& context, Caller caller);
/// Counts a wrong guess, and gives `error` or, after too many, `rate_limited`.
proto::Error wrong_guess(Context& context, Caller caller, std::string_view guess,
                         proto::Error error);

/// The same two for the server's password, which people choose and so can be guessed. Wrong
/// passwords also count against one limit for the whole server.
ErrorOr<void> may_guess_password(Context& context, Caller caller);
proto::Error wrong_password(Context& context, Caller caller, std::string_view guess);

/// Each `charge_` function uses up part of a limit, so it must be the last check before a change.
ErrorOr<void> charge_new_game(Context& context, Caller caller);
ErrorOr<void> charge_registration(Context& context, Caller caller);
/// These two make a phone ring, and need a caller who has logged in. A challenge is charged as a
/// new game too.
ErrorOr<void> charge_challenge(Context& context, Caller caller, const StoredPlayer& opponent);
ErrorOr<void> charge_test_message(Context& context, Caller caller);
ErrorOr<void> charge_chat(Context& context, SeatRef seated);
ErrorOr<void> charge_coming_or_going(Context& context, SeatRef seated);

/// Reading a row of a list costs about as much as reading so many moves.
inline constexpr std::int64_t moves_per_row = 10;

/// `may_read` refuses an address that has been reading too many records. `charge_reading` then
/// charges the address for what was read.
ErrorOr<void> may_read(Context& context, Caller caller);
void charge_reading(Context& context, Caller caller, std::int64_t moves);

}  // namespace connectn::server
