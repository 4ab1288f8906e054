#include <fmt/format.h>

#include "proto/messages/unicode.hpp"
#include "proto/text/refusals.hpp"
#include "proto/text/room_options.hpp"
#include "server/core/handling/admission.hpp"
#include "server/core/handling/guards.hpp"
#include "server/core/handling/rate_limits.hpp"
#include "server/core/rooms/challenges.hpp"
#include "server/core/rooms/guards.hpp"
#include "server/core/rooms/handlers.hpp"
#include "server/core/rooms/presence.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;

/// A registered player sits under their own name.
Owner new_owner(Seat seat, const PlayerRef& player, const std::optional<std::string>& name,
                const std::string& token) {
  Owner owner{.name = std::string(unnamed[seat]), .token = TokenHash::of(token)};
  if (player) {
    owner.name = player->name.text;
    owner.player = player->id;
  } else if (name && proto::has_visible_character(*name)) {
    owner.name = *name;
  }
  return owner;
}

ErrorOr<void> may_play_with(Context& context, Caller caller, const Settings& settings) {
  if (const auto fault = fault_of(settings)) return std::unexpected(proto::rules_error(*fault));
  if (!settings.rules.rated || context.player_of(caller)) return {};
  return refuse(ErrorCode::not_allowed,
                "A rated game is for registered players. First register or log in.");
}

/// The registered player that the caller would be in a room's second seat. Somebody who joins their
/// own room sits there as a guest, as no player may hold both seats.
PlayerRef second_player(Context& context, Caller caller, const Room& room) {
  const PlayerRef& player = context.player_of(caller);
  return player == room.seat_state(Seat::x)->player ? nullptr : player;
}

/// The room to evict so that this address can make another, or null if there is space already.
ErrorOr<Room*> room_to_evict(Context& context, const AddressQuota& quota) {
  // Tournaments have limits of their own, and must not keep two friends from playing.
  const int rooms =
      context.world.room_count() - context.world.sessions().quota(tournament_creator).rooms;
  const bool server_is_full = at_limit(rooms, context.limits.max_rooms);
  const bool address_is_full = at_limit(quota.counted_rooms, context.limits.max_rooms_per_address);
  if (!server_is_full && !address_is_full) return nullptr;
  auto evictable = quota.evictable_rooms.due(context.game_time, 1);
  if (evictable.empty() && !address_is_full) {
    evictable = context.world.rooms_evictable_by_anyone().due(context.game_time, 1);
  }
  if (!evictable.empty()) return context.world.find(evictable.front()->code());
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

Seat first_seat(Context& context, const request::Create& create) {
  // Moving first is a forced win on some boards, so a rating must not depend on who made the room.
  const Rules& rules = create.settings.rules;
  const proto::FirstMover first = create.first.value_or(
      rules.rated && !rules.swap ? proto::FirstMover::random : proto::FirstMover::x);
  const bool is_x = first == proto::FirstMover::random ? context.random.random_bits() % 2 == 0
                                                       : first == proto::FirstMover::x;
  return is_x ? Seat::x : Seat::o;
}

void seat_second_player(Context& context, Caller caller, Room& room,
                        const std::optional<std::string>& name, const std::string& token) {
  leave_room(context, caller.connection);
  RoomState& state = context.world.edit(room);
  const PlayerRef player = second_player(context, caller, room);
  state.seats.o = SeatState{.owner = new_owner(Seat::o, player, name, token), .player = player};
  context.effects.stats.log_lines.push_back(fmt::format("Room {}: joined by {}. {}", room.code(),
                                                        context.address_of(caller.connection),
                                                        players_text(room)));
  state.challenge.reset();
  state.game.start();
  take_seat(context, caller, room, Seat::o, token, Change::other);
}

/// This hashes the token even for a missing room, so that timing does not tell which codes exist.
std::optional<Seat> seat_of_token(const Room* room, const std::string& token) {
  const TokenHash hash = TokenHash::of(token);
  return room != nullptr ? room->seat_of(hash) : std::nullopt;
}

ErrorOr<void> return_to_seat(Context& context, Caller caller, SeatRef seated,
                             const std::optional<std::string>& token) {
  if (const PlayerRef& player = seated.room.seat_state(seated.seat)->player) {
    if (auto allowed = check_ban(context, player->name); !allowed) return allowed;
  }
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

ErrorOr<void> may_take_back(Context& context, Caller caller, SeatRef seated, bool automatic) {
  return may_replace(context, caller, seated.room.seat_state(seated.seat)->holder, automatic);
}

/// A match that is sent again looks for an opponent again, since one may have asked while the
/// sender was offline, and now waits in a room of their own.
ErrorOr<void> match_again(Context& context, Caller caller, const request::Match& match,
                          SeatRef seated) {
  if (auto free = may_take_back(context, caller, seated, match.automatic); !free) return free;
  Room& own = seated.room;
  const bool still_waits = own.game().status() == Status::waiting && own.is_public() &&
                           !own.is_slow() && own.game().settings() == match.settings &&
                           own.seat_state(seated.seat)->player == context.player_of(caller);
  Room* other = still_waits ? context.world.lobby().oldest_waiting(match.settings,
                                                                   context.player_of(caller), &own)
                            : nullptr;
  if (other == nullptr) return return_to_seat(context, caller, seated, match.token);
  if (const auto holder = own.seat_state(seated.seat)->holder)
    end_connection(context, *holder, CloseReason::replaced);
  close_room(context, own, "Its creator found an opponent in another room.");
  seat_second_player(context, caller, *other, match.name, *match.token);
  return {};
}

}  // namespace

ErrorOr<void> handle(Context& context, Caller caller, const request::Create& create) {
  const auto& [address, quota] = *context.world.sessions()[caller.connection].quota;
  if (auto free = may_change_rooms(context, caller); !free) return free;
  if (const auto seated = seat_taken_with(context, create.token))
    return return_to_seat(context, caller, *seated, create.token);
  if (auto allowed = may_play_with(context, caller, create.settings); !allowed) return allowed;
  if (auto conflict = proto::conflict_in(create.settings, create.bot.has_value())) {
    return refuse(ErrorCode::not_allowed, std::move(conflict->message));
  }
  const auto opponent = challenged_player(context, caller, create);
  if (!opponent) return std::unexpected(opponent.error());
  const auto to_evict = room_to_evict(context, quota);
  if (!to_evict) return std::unexpected(to_evict.error());
  auto charged =
      *opponent ? charge_challenge(context, caller, **opponent) : charge_new_game(context, caller);
  if (!charged) return charged;
  if (*to_evict != nullptr)
    close_room(context, **to_evict, "The server needed the space for a new room.");

  const std::string token = given_or_new_token(context.random, create.token);
  NewRoom plan{.game = Game(create.settings, first_seat(context, create)),
               .owners = {.x = new_owner(Seat::x, context.player_of(caller), create.name, token)},
               .is_public = create.is_public,
               .creator = address,
               .opponent = *opponent};
  if (create.bot) plan.owners.o = Owner{.name = std::string(computer_name), .bot = create.bot};
  leave_room(context, caller.connection);
  Room& room = open_room(context, std::move(plan));
  take_seat(context, caller, room, Seat::x, token, Change::other);
  if (*opponent) issue_challenge(context, room);
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Join& join) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  const auto room = named_room(context, caller, join.room);
  if (!room) return std::unexpected(room.error());
  if ((*room)->seat_state(Seat::o)) {
    return refuse(
        ErrorCode::room_full,
        fmt::format("Both seats of room {} are taken. You can watch, or resume with your token.",
                    join.room));
  }
  if (auto allowed = may_accept(context, caller, **room); !allowed) return allowed;
  if (join.token && seat_of_token(*room, *join.token)) {
    return refuse(
        ErrorCode::bad_request,
        R"(That "token" already holds seat X. Send resume to take that seat, or join with a new token.)");
  }
  const Settings& settings = (*room)->game().settings();
  if (auto allowed = may_play_with(context, caller, settings); !allowed) return allowed;
  if (settings.rules.rated && !second_player(context, caller, **room)) {
    return refuse(ErrorCode::not_allowed,
                  "That rated game is your own. Resume it, and invite somebody else.");
  }
  seat_second_player(context, caller, **room, join.name,
                     given_or_new_token(context.random, join.token));
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Match& match) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  if (const auto seated = seat_taken_with(context, match.token))
    return match_again(context, caller, match, *seated);
  const Rules& rules = match.settings.rules;
  if (const auto* option = proto::misplaced_option(rules, proto::GameKind::match)) {
    return refuse(
        ErrorCode::bad_request,
        fmt::format(R"(A match takes no "{}". Create a public room instead.)", option->key));
  }
  if (auto allowed = may_play_with(context, caller, match.settings); !allowed) return allowed;
  Room* room =
      context.world.lobby().oldest_waiting(match.settings, context.player_of(caller), nullptr);
  if (room == nullptr) {
    return handle(context, caller,
                  request::Create{.settings = match.settings,
                                  .name = match.name,
                                  .is_public = true,
                                  .token = match.token});
  }
  seat_second_player(context, caller, *room, match.name,
                     given_or_new_token(context.random, match.token));
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Watch& watch) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  const auto room = named_room(context, caller, watch.room);
  if (!room) return std::unexpected(room.error());
  leave_room(context, caller.connection);
  start_watching(context, caller, **room);
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Resume& resume) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  const PlayerRef& player = context.player_of(caller);
  if (!resume.token && !player) {
    return refuse(ErrorCode::bad_request,
                  R"(The field "token" is missing. Only a player who has logged in needs none.)");
  }
  Room* room = find_up_to_date(context, resume.room);
  const Room* known = room != nullptr ? room : context.world.find_quarantined(resume.room);
  auto seat = resume.token ? seat_of_token(known, *resume.token) : std::nullopt;
  const auto right_token = seat ? resume.token : std::nullopt;
  if (!seat && player && known != nullptr) seat = known->seat_of(player->id);
  if (room == nullptr && seat) {
    return refuse(ErrorCode::unavailable,
                  "An internal error has suspended that room. It is kept, and returns when the "
                  "server is restarted.");
  }
  if (!seat) {
    return std::unexpected(wrong_guess(
        context, caller, resume.room + resume.token.value_or(""),
        {ErrorCode::bad_token,
         resume.token
             ? "That token holds no seat in that room. Check the token and the code; the room may "
               "have closed."
             : "You hold no seat in that room. Check the code; the room may have closed."}));
  }
  if (auto free = may_take_back(context, caller, {*room, *seat}, resume.automatic); !free)
    return free;
  return return_to_seat(context, caller, {*room, *seat}, right_token);
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Leave& /*leave*/) {
  const auto room = room_of(context, caller);
  if (!room) return std::unexpected(room.error());
  const auto seat = context.location_of(caller).seat;
  if (seat) {
    if (auto allowed = charge_coming_or_going(context, {**room, *seat}); !allowed) return allowed;
  }
  if (seat && (*room)->game().status() == Status::waiting) {
    context.world.edit(**room).seats[*seat]->holder.reset();
    context.world.relocate(caller.connection, {});
    if ((*room)->state().challenge) {
      end_challenge(context, **room, *seat);
    } else {
      close_room(context, **room, "Its creator left before anybody joined.");
    }
  } else {
    leave_room(context, caller.connection);
  }
  context.reply(caller, proto::Left{});
  return {};
}

}  // namespace connectn::server
