#include "server/core/guards.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/core/room_lifecycle.hpp"

namespace connectn::server {

using proto::ErrorCode;

std::expected<Room*, proto::Error> room_of(Context& context, Caller caller) {
  if (Room* room = context.location_of(caller).room) return room;
  return refuse(ErrorCode::not_in_room,
                "You are in no room. First create, join, match, watch or resume one.");
}

std::expected<SeatRef, proto::Error> seat_of(Context& context, Caller caller) {
  const auto room = room_of(context, caller);
  if (!room) return std::unexpected(room.error());
  if (const auto seat = context.location_of(caller).seat) return SeatRef{**room, *seat};
  return refuse(ErrorCode::not_a_player, "You are watching. Only the two players can do that.");
}

std::expected<PlayerRef, proto::Error> logged_in_player(Context& context, Caller caller) {
  if (const PlayerRef& player = context.player_of(caller)) return player;
  return refuse(ErrorCode::not_allowed,
                "That is for registered players. First register or log in.");
}

std::expected<PlayerRef, proto::Error> named_player(Context& context) {
  if (PlayerRef player = context.world.roster().by_name(context.lookup)) return player;
  return refuse(ErrorCode::no_such_player,
                fmt::format("Nobody has registered as {}.", context.lookup.query.name->text));
}

Outcome may_change_rooms(Context& context, Caller caller) {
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

std::expected<Room*, proto::Error> named_room(Context& context, Caller caller,
                                              const std::string& code) {
  if (auto allowed = may_guess(context, caller); !allowed) return std::unexpected(allowed.error());
  if (Room* room = find_up_to_date(context, code)) return room;
  return std::unexpected(wrong_guess(context, caller, code, no_such_room(code)));
}

std::expected<Tournament*, proto::Error> named_tournament(Context& context, Caller caller,
                                                          const std::string& code) {
  if (auto allowed = may_guess(context, caller); !allowed) return std::unexpected(allowed.error());
  if (Tournament* tournament = context.world.tournaments().find(code)) return tournament;
  return std::unexpected(wrong_guess(
      context, caller, code,
      {ErrorCode::no_such_tournament,
       "There is no such tournament. Check the code; the tournament may have expired."}));
}

Outcome may_guess(Context& context, Caller caller) {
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
  context.world.own_allowance(caller.connection)
      .wrong_guesses.take(Limits::connection_guess_rate(), context.now);
  AddressQuota::Allowance& shared = context.world.allowance(caller.connection);
  const std::uint64_t hash = TokenHash::of(guess).prefix();
  if (std::ranges::count(shared.recent_guesses, hash) > 0) return error;
  std::ranges::rotate(shared.recent_guesses, shared.recent_guesses.end() - 1);
  shared.recent_guesses.front() = hash;
  shared.wrong_guesses.take(Limits::wrong_guess_rate(), context.now);
  return error;
}

proto::Error no_such_room(const std::string& code) {
  if (proto::is_room_code(code)) {
    return {ErrorCode::no_such_room,
            fmt::format("There is no room {}. Check the code; the room may have closed.", code)};
  }
  return {ErrorCode::no_such_room,
          "There is no such room. A code has 6 letters and digits, and never 0, O, 1, I or L."};
}

Outcome charge_new_game(Context& context, Caller caller) {
  TokenBucket& new_games = context.world.allowance(caller.connection).new_games;
  TokenBucket& own = context.world.own_allowance(caller.connection).new_games;
  const Rate rate = context.limits.game_rate();
  const bool is_usual = own.take(Limits::usual_game_rate(), context.now);
  if (new_games.take(is_usual ? rate : rate.with_half_the_burst(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                fmt::format("An address may start {} games a minute. Wait a moment.",
                            context.limits.max_games_per_minute));
}

Outcome charge_registration(Context& context, Caller caller) {
  TokenBucket& registrations = context.world.allowance(caller.connection).registrations;
  if (registrations.take(context.limits.registration_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                fmt::format("An address may register {} players an hour. Try again later.",
                            context.limits.max_registrations_per_hour));
}

Outcome charge_chat(Context& context, SeatRef seated) {
  TokenBucket& chats = context.world.edit(seated.room).seats[seated.seat]->chats;
  if (chats.take(context.limits.seat_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited, "A seat may chat twice a second. Wait a moment.");
}

Outcome charge_coming_or_going(Context& context, SeatRef seated) {
  TokenBucket& bucket = context.world.edit(seated.room).seats[seated.seat]->comings_and_goings;
  if (bucket.take(context.limits.seat_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                "A seat may leave or resume twice a second. Wait a moment.");
}

Outcome may_read(Context& context, Caller caller) {
  const TokenBucket& reading = context.quota_of(caller).allowance.reading;
  if (reading.has_one(context.limits.reading_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                "Your address has asked for too many long records or lists. Wait a moment.");
}

void charge_reading(Context& context, Caller caller, std::int64_t moves) {
  context.world.allowance(caller.connection)
      .reading.take(context.limits.reading_rate(), context.now, moves);
}

proto::Error unavailable() {
  return {ErrorCode::unavailable,
          "The server's storage is failing, so that did not happen. Clocks are paused. Try again "
          "soon."};
}

}  // namespace connectn::server
