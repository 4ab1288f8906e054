#include "server/core/rooms/guards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/core/rooms/lifecycle.hpp"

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

std::expected<PlayerRef, proto::Error> named_player(Context& context, Spelling spelling) {
  const PlayerName& name = *context.lookup.query.name;
  std::vector<PlayerRef> in_another_case;
  std::vector<std::string> similar;
  for (const PlayerRef& player : context.world.roster().namesakes(context.lookup)) {
    if (player->name.text == name.text) return player;
    if (player->name.equals_ignoring_case(name)) in_another_case.push_back(player);
    similar.push_back("@" + player->name.text);
  }
  // A database from before 2.0.0 can hold two names that differ only in case.
  if (spelling == Spelling::any_case && in_another_case.size() == 1) return in_another_case.front();
  if (similar.empty()) {
    return refuse(ErrorCode::no_such_player,
                  fmt::format("Nobody has registered as {}.", name.text));
  }
  return refuse(ErrorCode::no_such_player,
                fmt::format("Nobody has registered as exactly {}. Did you mean {}?", name.text,
                            fmt::join(similar, " or ")));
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
  return std::unexpected(
      wrong_guess(context, caller, code,
                  {ErrorCode::no_such_tournament, "There is no such tournament. Check the code."}));
}

proto::Error no_such_room(const std::string& code) {
  if (proto::is_room_code(code)) {
    return {ErrorCode::no_such_room,
            fmt::format("There is no room {}. Check the code; the room may have closed.", code)};
  }
  return {ErrorCode::no_such_room,
          "There is no such room. A code has 6 letters and digits, and never 0, O, 1, I or L."};
}

proto::Error unavailable() {
  return {ErrorCode::unavailable,
          "The server's storage is failing, so that did not happen. Clocks are paused. Try again "
          "soon."};
}

}  // namespace connectn::server
