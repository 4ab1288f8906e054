#include "server/core/handling/rate_limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace connectn::server {

using proto::ErrorCode;

namespace {

bool is_repeated_guess(const Context& context, Caller caller, std::string_view guess) {
  const auto& recent = context.quota_of(caller).allowance.recent_guesses;
  return std::ranges::count(recent, TokenHash::of(guess).prefix()) > 0;
}

}  // namespace

ErrorOr<void> may_guess(Context& context, Caller caller) {
  const TokenBucket& own = context.world.sessions()[caller.connection].allowance.wrong_guesses;
  const TokenBucket& shared = context.quota_of(caller).allowance.wrong_guesses;
  const bool has_own = own.has_one(Limits::connection_guess_rate(), context.now);
  if (has_own && shared.has_one(Limits::wrong_guess_rate(), context.now)) return {};
  return refuse(
      ErrorCode::rate_limited,
      fmt::format(
          "Too many wrong room codes, tokens, keys or passwords came from {}. Wait a minute.",
          has_own ? "your address" : "this connection"));
}

proto::Error wrong_guess(Context& context, Caller caller, std::string_view guess,
                         proto::Error error) {
  if (auto allowed = may_guess(context, caller); !allowed) return allowed.error();
  context.world.edit_own_allowance(caller.connection)
      .wrong_guesses.take(Limits::connection_guess_rate(), context.now);
  if (is_repeated_guess(context, caller, guess)) return error;
  AddressQuota::Allowance& shared = context.world.edit_address_allowance(caller.connection);
  std::ranges::rotate(shared.recent_guesses, shared.recent_guesses.end() - 1);
  shared.recent_guesses.front() = TokenHash::of(guess).prefix();
  shared.wrong_guesses.take(Limits::wrong_guess_rate(), context.now);
  return error;
}

ErrorOr<void> may_guess_password(Context& context, Caller caller) {
  if (auto allowed = may_guess(context, caller); !allowed) return allowed;
  if (context.world.wrong_passwords().has_one(Limits::wrong_password_rate(), context.now))
    return {};
  return refuse(ErrorCode::rate_limited,
                "Too many wrong passwords have been tried on this server. Wait a minute.");
}

proto::Error wrong_password(Context& context, Caller caller, std::string_view guess) {
  if (!is_repeated_guess(context, caller, guess))
    context.world.edit_wrong_passwords().take(Limits::wrong_password_rate(), context.now);
  return wrong_guess(context, caller, guess,
                     {ErrorCode::bad_password, "That is not this server's password."});
}

ErrorOr<void> charge_new_game(Context& context, Caller caller) {
  TokenBucket& new_games = context.world.edit_address_allowance(caller.connection).new_games;
  TokenBucket& own = context.world.edit_own_allowance(caller.connection).new_games;
  const Rate rate = context.limits.game_rate();
  const bool is_usual = own.take(Limits::usual_game_rate(), context.now);
  if (new_games.take(is_usual ? rate : rate.with_half_the_burst(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                fmt::format("An address may start {} games a minute. Wait a moment.",
                            context.limits.max_games_per_minute));
}

ErrorOr<void> charge_registration(Context& context, Caller caller) {
  TokenBucket& registrations =
      context.world.edit_address_allowance(caller.connection).registrations;
  if (registrations.take(context.limits.registration_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                fmt::format("An address may register {} players an hour. Try again later.",
                            context.limits.max_registrations_per_hour));
}

ErrorOr<void> charge_challenge(Context& context, Caller caller, const StoredPlayer& opponent) {
  const Limits& limits = context.limits;
  TokenBucket& of_address = context.world.edit_address_allowance(caller.connection).challenges;
  if (!of_address.has_one(limits.challenge_rate(), context.now)) {
    return refuse(ErrorCode::rate_limited,
                  fmt::format("An address may make {} challenges an hour. Try again later.",
                              limits.max_challenges_per_hour));
  }
  TokenBucket& of_pair = context.world.edit_ringing(
      {Ringing::Cause::challenge, context.player_of(caller)->id, opponent.id});
  if (!of_pair.has_one(limits.ringing_rate(), context.now)) {
    return refuse(ErrorCode::rate_limited,
                  fmt::format("You have challenged {} too often. Try again in a few minutes.",
                              opponent.name.text));
  }
  if (auto allowed = charge_new_game(context, caller); !allowed) return allowed;
  of_address.take(limits.challenge_rate(), context.now);
  of_pair.take(limits.ringing_rate(), context.now);
  return {};
}

ErrorOr<void> charge_test_message(Context& context, Caller caller) {
  const PlayerId player = context.player_of(caller)->id;
  if (context.world.edit_ringing({Ringing::Cause::test_message, player})
          .take(context.limits.ringing_rate(), context.now))
    return {};
  return refuse(ErrorCode::rate_limited,
                "You have asked for too many test messages. Try again in a few minutes.");
}

ErrorOr<void> charge_chat(Context& context, SeatRef seated) {
  TokenBucket& chats = context.world.edit(seated.room).seats[seated.seat]->chats;
  if (chats.take(context.limits.seat_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited, "You can send two chat messages a second. Wait a moment.");
}

ErrorOr<void> charge_coming_or_going(Context& context, SeatRef seated) {
  TokenBucket& bucket = context.world.edit(seated.room).seats[seated.seat]->comings_and_goings;
  if (bucket.take(context.limits.seat_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                "You can leave or resume a game twice a second. Wait a moment.");
}

ErrorOr<void> may_read(Context& context, Caller caller) {
  const TokenBucket& reading = context.quota_of(caller).allowance.reading;
  if (reading.has_one(context.limits.reading_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                "Your address has asked for too many long records or lists. Wait a moment.");
}

void charge_reading(Context& context, Caller caller, std::int64_t moves) {
  context.world.edit_address_allowance(caller.connection)
      .reading.take(context.limits.reading_rate(), context.now, moves);
}

}  // namespace connectn::server
