#include "server/core/guards.hpp"

#include <fmt/core.h>

#include "server/core/upkeep.hpp"

namespace connectn::server {

using proto::ErrorCode;

std::expected<Room*, proto::Error> room_of(Context& context, Caller caller) {
  if (Room* room = context.place_of(caller).room) return room;
  return refuse(ErrorCode::not_in_room,
                "You are in no room. First create, join, match, watch or resume one.");
}

std::expected<Sitting, proto::Error> seat_of(Context& context, Caller caller) {
  const auto room = room_of(context, caller);
  if (!room) return std::unexpected(room.error());
  if (const auto seat = context.place_of(caller).seat) return Sitting{**room, *seat};
  return refuse(ErrorCode::not_a_player, "You are watching. Only the two players can do that.");
}

Outcome free_to_move_on(Context& context, Caller caller) {
  const Place place = context.place_of(caller);
  if (!place.seat || place.room->game().status() == Status::over) return {};
  return refuse(ErrorCode::already_in_room,
                fmt::format(R"(You hold a seat in room {}. First send {{"type":"leave"}})",
                            place.room->code()));
}

Room* find_settled(Context& context, const std::string& code) {
  Room* room = context.world.find(code);
  if (room != nullptr) settle(context, *room);
  return room != nullptr && room->is_open() ? room : nullptr;
}

std::expected<Room*, proto::Error> named_room(Context& context, Caller caller,
                                              const std::string& code) {
  if (auto allowed = may_guess(context, caller); !allowed) return std::unexpected(allowed.error());
  if (Room* room = find_settled(context, code)) return room;
  return std::unexpected(wrong_guess(context, caller, no_such_room(code)));
}

Outcome may_guess(Context& context, Caller caller) {
  const Account& account = context.account_of(caller);
  if (account.allowance.wrong_guesses.has_one(Limits::wrong_guess_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                "Too many wrong room codes or tokens came from your address. Wait a minute.");
}

proto::Error wrong_guess(Context& context, Caller caller, proto::Error error) {
  if (auto allowed = may_guess(context, caller); !allowed) return allowed.error();
  context.world.allowance(caller.connection)
      .wrong_guesses.take(Limits::wrong_guess_rate(), context.now);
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

Outcome spend_new_game(Context& context, Caller caller) {
  TokenBucket& new_games = context.world.allowance(caller.connection).new_games;
  if (new_games.take(context.limits.game_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                fmt::format("An address may start {} games a minute. Wait a moment.",
                            context.limits.max_games_per_minute));
}

Outcome spend_chatter(Context& context, Sitting sitting) {
  TokenBucket& chatter = context.world.edit(sitting.room).chairs[sitting.seat]->chatter;
  if (chatter.take(context.limits.seat_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                "A seat may chat, leave or resume twice a second. Wait a moment.");
}

Outcome may_read(Context& context, Caller caller) {
  const TokenBucket& reading = context.account_of(caller).allowance.reading;
  if (reading.has_one(context.limits.reading_rate(), context.now)) return {};
  return refuse(ErrorCode::rate_limited,
                "Your address has asked for too many long records. Wait a moment.");
}

void charge_reading(Context& context, Caller caller, std::int64_t moves) {
  context.world.allowance(caller.connection)
      .reading.take(context.limits.reading_rate(), context.now, moves);
}

proto::Error unavailable() {
  return {ErrorCode::unavailable,
          "The server's storage is failing, so that did not happen. Clocks stand. Try again soon."};
}

}  // namespace connectn::server
