#include "server/core/alerts/channel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proto/text/wording.hpp"
#include "server/core/alerts/alert_wording.hpp"

namespace connectn::server {
namespace {

using UsersText = ChannelPost::UsersText;

void post(Context& context, ChannelPost message) {
  if (context.limits.has_channel) context.effects.notifications.emplace_back(std::move(message));
}

UsersText name_in(const Room& room, Seat seat) { return {room.player_for(seat)->name.text}; }

}  // namespace

void post_challenge(Context& context, const Room& room) {
  post(context, {{name_in(room, Seat::x), " challenges ", name_in(room, Seat::o),
                  fmt::format(": {}.", settings_text_of(room))}});
}

void post_result(Context& context, const Room& room) {
  const auto& ratings = room.state().end->ratings;
  if (!context.limits.has_channel || !ratings || room.tournament_game()) return;
  const auto [lower, higher] =
      std::minmax(room.player_for(Seat::x)->id, room.player_for(Seat::o)->id);
  if (!context.world.edit_ringing({Ringing::Cause::posted_result, lower, higher})
           .take(Limits::news_rate(), context.now))
    return;
  const Result& result = *room.game().result();
  const Seat first = result.winner.value_or(Seat::x);
  const Seat second = other(first);
  post(context,
       {{name_in(room, first), result.winner ? " beat " : " drew with ", name_in(room, second),
         result.reason == EndReason::timeout ? " on time. Ratings: " : ". Ratings: ",
         name_in(room, first), fmt::format(" {}, ", proto::rating_change_text((*ratings)[first])),
         name_in(room, second),
         fmt::format(" {}.", proto::rating_change_text((*ratings)[second]))}});
}

void post_tournament_end(Context& context, const proto::Standings& standings) {
  if (standings.finished == 0) return;
  ChannelPost message{{"The tournament ", UsersText{standings.plan.title.value_or("")},
                       fmt::format(" {} after {}.", standings.complete ? "is over" : "was stopped",
                                   proto::counted(standings.finished, "game"))}};
  for (const proto::Standing& player : standings.players) {
    if (!player.counted) continue;
    message.pieces.insert(
        message.pieces.end(),
        {fmt::format(" Place {}: ", player.rank), UsersText{player.name},
         fmt::format(", with {} {}.", player.points, player.points == 1 ? "point" : "points")});
  }
  post(context, std::move(message));
}

void post_void_game(Context& context, const StoredGame& game) {
  post(context, {{"The host has declared a game between ", UsersText{game.players.x.name}, " and ",
                  UsersText{game.players.o.name}, " void, and given its rating changes back."}});
}

void post_void_games(Context& context, int count) {
  post(context, {{fmt::format("The host has removed a player, declared {} of theirs void, and "
                              "given the rating changes back.",
                              proto::counted(count, "game"))}});
}

void post_new_season(Context& context, const std::string& name) {
  post(context, {{"The season ", UsersText{name},
                  " is over. Its leaderboard is filed, and all ratings start afresh."}});
}

}  // namespace connectn::server
