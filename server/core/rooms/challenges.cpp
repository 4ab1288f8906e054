#include "server/core/rooms/challenges.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/core/alerts/alerts.hpp"
#include "server/core/alerts/channel.hpp"
#include "server/core/handling/admission.hpp"
#include "server/core/handling/guards.hpp"
#include "server/core/rooms/guards.hpp"
#include "server/core/rooms/handlers.hpp"
#include "server/core/rooms/lifecycle.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;

ErrorOr<void> check_open_challenges(Context& context, const PlayerRef& challenger,
                                    const PlayerRef& opponent) {
  int waiting = 0;
  for (const Room* room : context.world.rooms_of(challenger->id)) {
    const auto& challenge = room->state().challenge;
    if (!challenge || challenge->opponent == challenger) continue;
    ++waiting;
    if (challenge->opponent != opponent) continue;
    return refuse(
        ErrorCode::not_allowed,
        fmt::format(
            "Your challenge to {} still waits in room {}. Withdraw that one to make another.",
            opponent->name.text, room->code()));
  }
  const auto is_incoming = [&](const Room* room) { return !room->seat_of(opponent->id); };
  if (std::ranges::count_if(context.world.rooms_of(opponent->id), is_incoming) >=
      context.limits.incoming_challenges) {
    return refuse(
        ErrorCode::server_full,
        fmt::format("{} has too many challenges to answer. Try again later.", opponent->name.text));
  }
  if (waiting < context.limits.open_challenges) return {};
  return refuse(
      ErrorCode::server_full,
      fmt::format("You have your limit of {} challenges waiting. Withdraw one to make another.",
                  waiting));
}

ErrorOr<void> block_challenger(Context& context, const StoredPlayer& player, PlayerId challenger) {
  if (blocks(player, challenger)) return {};
  if (player.blocked.size() >= context.limits.blocked_players) {
    return refuse(ErrorCode::server_full,
                  fmt::format("You have blocked {} players, which is the limit. Unblock one, or "
                              "ask the host for a ban.",
                              player.blocked.size()));
  }
  context.world.roster().edit(player.id).blocked.push_back(challenger);
  context.effects.changes.players.push_back(player);
  return {};
}

void lift_block(Context& context, const StoredPlayer& player, PlayerId challenger) {
  if (!blocks(player, challenger)) return;
  std::erase(context.world.roster().edit(player.id).blocked, challenger);
  context.effects.changes.players.push_back(player);
}

}  // namespace

bool blocks(const StoredPlayer& player, PlayerId challenger) {
  return std::ranges::count(player.blocked, challenger) > 0;
}

ErrorOr<PlayerRef> challenged_player(Context& context, Caller caller,
                                     const request::Create& create) {
  if (!create.opponent) return nullptr;
  if (create.is_public || create.bot) {
    return refuse(ErrorCode::not_allowed,
                  "A challenge is for one player, so it cannot be public or against the computer.");
  }
  const PlayerRef& challenger = context.player_of(caller);
  if (!challenger) {
    return refuse(ErrorCode::not_allowed,
                  "Only a registered player can challenge. First register or log in, or send an "
                  "invite instead.");
  }
  auto opponent = named_player(context);
  if (!opponent) return opponent;
  if (*opponent == challenger)
    return refuse(ErrorCode::not_allowed, "You cannot challenge yourself.");
  if (blocks(**opponent, challenger->id) || !check_ban(context, (*opponent)->name)) {
    return refuse(ErrorCode::not_allowed,
                  fmt::format("{} does not accept challenges from you.", (*opponent)->name.text));
  }
  if (auto allowed = check_open_challenges(context, challenger, *opponent); !allowed)
    return std::unexpected(allowed.error());
  return opponent;
}

void issue_challenge(Context& context, Room& room) {
  lift_block(context, *room.player_for(Seat::x), room.player_for(Seat::o)->id);
  announce_challenge(context, room);
  post_challenge(context, room);
}

ErrorOr<void> may_accept(Context& context, Caller caller, const Room& room) {
  const auto& challenge = room.state().challenge;
  const PlayerRef& player = context.player_of(caller);
  if (!challenge || challenge->opponent == player) return {};
  return refuse(
      ErrorCode::not_allowed,
      fmt::format("Room {} is a challenge that only {} can accept.{}", room.code(),
                  challenge->opponent->name.text, player ? "" : " If that is you, log in first."));
}

void end_challenge(Context& context, Room& room, Seat by) {
  close_room(context, room,
             fmt::format("{} {}.", room.player_for(by)->name.text,
                         by == Seat::x ? "withdrew the challenge" : "turned the challenge down"),
             by);
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Reject& reject) {
  const auto player = logged_in_player(context, caller);
  if (!player) return std::unexpected(player.error());
  const auto named = named_room(context, caller, reject.room);
  if (!named) return std::unexpected(named.error());
  Room& room = **named;
  const auto& challenge = room.state().challenge;
  if (!challenge || (challenge->opponent != *player && !room.seat_of((*player)->id))) {
    return refuse(ErrorCode::not_allowed,
                  fmt::format("No challenge of yours waits in room {}.", room.code()));
  }
  const Seat side = room.side_of((*player)->id);
  if (reject.block) {
    if (side == Seat::x)
      return refuse(ErrorCode::not_allowed,
                    "That challenge is your own, so there is nobody to block.");
    if (auto blocked = block_challenger(context, **player, room.player_for(Seat::x)->id); !blocked)
      return blocked;
  }
  context.reply(caller, proto::Rejected{room.code()});
  end_challenge(context, room, side);
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Unblock& /*unblock*/) {
  const auto player = logged_in_player(context, caller);
  if (!player) return std::unexpected(player.error());
  const auto challenger = named_player(context);
  if (!challenger) return std::unexpected(challenger.error());
  lift_block(context, **player, (*challenger)->id);
  context.reply(caller, proto::Profile{(*challenger)->shown_at(context.wall_time)});
  return {};
}

}  // namespace connectn::server
