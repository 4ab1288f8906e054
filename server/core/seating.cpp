#include <fmt/format.h>

#include "proto/messages/unicode.hpp"
#include "server/core/guards.hpp"
#include "server/core/handlers.hpp"
#include "server/core/presence.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;

Owner new_owner(Seat seat, const std::optional<std::string>& name, const std::string& token) {
  const bool is_named = name && proto::has_visible_character(*name);
  const char* usual_name = seat == Seat::x ? "Player 1" : "Player 2";
  return {.name = is_named ? *name : usual_name, .token = TokenHash::of(token)};
}

/// The room that has to close for this address to make another, if one has to.
std::expected<Room*, proto::Error> room_to_make_way(Context& context, const AddressQuota& quota) {
  const bool server_is_full = at_limit(context.world.room_count(), context.limits.max_rooms);
  const bool address_is_full = at_limit(quota.counted_rooms, context.limits.max_rooms_per_address);
  if (!server_is_full && !address_is_full) return nullptr;
  const auto spare = quota.spare_rooms.due(context.game_time, 1);
  if (!spare.empty()) return context.world.find(spare.front()->code());
  if (server_is_full) {
    return refuse(ErrorCode::server_full,
                  fmt::format("The server has its limit of {} open rooms. Try again later.",
                              context.limits.max_rooms));
  }
  return refuse(
      ErrorCode::server_full,
      fmt::format(
          "Your address has its limit of {} rooms in use. Finish a game or leave a waiting room. "
          "A game that both players have left stops counting after an hour.",
          context.limits.max_rooms_per_address));
}

Seat first_seat(Context& context, proto::FirstMover first) {
  const bool is_x = first == proto::FirstMover::random ? context.random.random_bits() % 2 == 0
                                                       : first == proto::FirstMover::x;
  return is_x ? Seat::x : Seat::o;
}

void seat_second_player(Context& context, Caller caller, Room& room,
                        const std::optional<std::string>& name, const std::string& token) {
  leave_room(context, caller.connection);
  RoomState& state = context.world.edit(room);
  state.seats.o = SeatState{.owner = new_owner(Seat::o, name, token)};
  state.game.start();
  take_seat(context, caller, room, Seat::o, token, Change::other);
}

/// Does the same work for a missing room, so that timing does not tell which codes exist.
std::optional<Seat> seat_of_token(const Room* room, const std::string& token) {
  const TokenHash hash = TokenHash::of(token);
  return room != nullptr ? room->seat_of(hash) : std::nullopt;
}

Outcome return_to_seat(Context& context, Caller caller, SeatRef seated, const std::string& token) {
  if (auto allowed = charge_coming_or_going(context, seated); !allowed) return allowed;
  leave_room(context, caller.connection);
  take_seat(context, caller, seated.room, seated.seat, token, Change::presence);
  return {};
}

/// The seat that an earlier request with this token took, whose reply may have been lost.
std::optional<SeatRef> seat_taken_with(Context& context, const std::optional<std::string>& token) {
  const Room* known = token ? context.world.find_by_token(TokenHash::of(*token)) : nullptr;
  Room* room = known != nullptr ? find_up_to_date(context, known->code()) : nullptr;
  if (room == nullptr) return std::nullopt;
  return SeatRef{*room, *seat_of_token(room, *token)};
}

std::string given_or_new(Context& context, const std::optional<std::string>& token) {
  return token ? *token : random_token(context.random);
}

}  // namespace

Outcome handle(Context& context, Caller caller, const request::Create& create) {
  const auto& [address, quota] = *context.world.sessions()[caller.connection].quota;
  if (auto free = may_change_rooms(context, caller); !free) return free;
  if (const auto seated = seat_taken_with(context, create.token))
    return return_to_seat(context, caller, *seated, *create.token);
  const auto making_way = room_to_make_way(context, quota);
  if (!making_way) return std::unexpected(making_way.error());
  if (auto allowed = charge_new_game(context, caller); !allowed) return allowed;
  if (*making_way != nullptr) close_room(context, **making_way, "It made way for a new one.");

  const std::string token = given_or_new(context, create.token);
  NewRoom plan{.game = Game(create.settings, first_seat(context, create.first)),
               .owners = {.x = new_owner(Seat::x, create.name, token)},
               .is_public = create.is_public,
               .creator = address};
  if (create.bot) plan.owners.o = Owner{.name = "Computer", .bot = create.bot};
  leave_room(context, caller.connection);
  Room& room = open_room(context, std::move(plan));
  take_seat(context, caller, room, Seat::x, token, Change::other);
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Join& join) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  const auto room = named_room(context, caller, join.room);
  if (!room) return std::unexpected(room.error());
  if ((*room)->seat_state(Seat::o)) {
    return refuse(
        ErrorCode::room_full,
        fmt::format("Both seats of room {} are taken. You can watch, or resume with your token.",
                    join.room));
  }
  if (join.token && seat_of_token(*room, *join.token)) {
    return refuse(ErrorCode::bad_request,
                  R"(The field "token" is that of seat X. Resume with it, or make a new one.)");
  }
  seat_second_player(context, caller, **room, join.name, given_or_new(context, join.token));
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Match& match) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  if (const auto seated = seat_taken_with(context, match.token))
    return return_to_seat(context, caller, *seated, *match.token);
  Room* room = context.world.lobby().oldest_waiting(match.settings);
  if (room == nullptr) {
    return handle(context, caller,
                  request::Create{.settings = match.settings,
                                  .name = match.name,
                                  .is_public = true,
                                  .token = match.token});
  }
  seat_second_player(context, caller, *room, match.name, given_or_new(context, match.token));
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Watch& watch) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  const auto room = named_room(context, caller, watch.room);
  if (!room) return std::unexpected(room.error());
  leave_room(context, caller.connection);
  start_watching(context, caller, **room);
  return {};
}

Outcome handle(Context& context, Caller caller, const request::Resume& resume) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  Room* room = find_up_to_date(context, resume.room);
  const auto seat = seat_of_token(
      room != nullptr ? room : context.world.find_quarantined(resume.room), resume.token);
  if (room == nullptr && seat) {
    return refuse(ErrorCode::unavailable,
                  "That room met a fault. It is kept, and returns when the server is restarted.");
  }
  if (!seat) {
    return std::unexpected(wrong_guess(
        context, caller, resume.room + resume.token,
        {ErrorCode::bad_token,
         "That token holds no seat in that room. Check both; the room may have closed."}));
  }
  return return_to_seat(context, caller, {*room, *seat}, resume.token);
}

Outcome handle(Context& context, Caller caller, const request::Leave& /*leave*/) {
  const auto room = room_of(context, caller);
  if (!room) return std::unexpected(room.error());
  const auto seat = context.location_of(caller).seat;
  if (seat) {
    if (auto allowed = charge_coming_or_going(context, {**room, *seat}); !allowed) return allowed;
  }
  if (seat && (*room)->game().status() == Status::waiting) {
    context.world.edit(**room).seats[*seat]->holder.reset();
    context.world.relocate(caller.connection, {});
    close_room(context, **room, "Its creator left before anybody joined.");
  } else {
    leave_room(context, caller.connection);
  }
  context.reply(caller, proto::Left{});
  return {};
}

}  // namespace connectn::server
