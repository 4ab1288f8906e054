// How a player keeps track of their games: by asking, by events, and on their phone.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "server/core/handling/guards.hpp"
#include "server/core/handling/rate_limits.hpp"
#include "server/core/players/handlers.hpp"

namespace connectn::server {
namespace {

struct OwnSeat {
  const Room* room = nullptr;
  Seat seat = Seat::x;

  bool has_the_turn() const {
    return room->game().status() == Status::playing && room->game().turn() == seat;
  }
  bool is_challenged() const { return room->state().challenge && seat == Seat::o; }
};

/// The seats of a player, who may be null, and of some tokens.
std::vector<OwnSeat> own_seats(const World& world, const PlayerRef& player,
                               const std::vector<TokenHash>& tokens) {
  std::vector<OwnSeat> seats;
  if (player) {
    for (const Room* room : world.rooms_of(player->id))
      seats.push_back({room, room->side_of(player->id)});
  }
  for (const TokenHash& token : tokens) {
    for (const Room* room : world.rooms_of(token)) {
      const Seat seat = *room->seat_of(token);
      if (!player || room->player_for(seat) != player.get()) seats.push_back({room, seat});
    }
  }
  return seats;
}

proto::Rooms list_of(const Context& context, std::vector<OwnSeat> seats) {
  // Turns come first and challenges next, so that a long list hides no deadline.
  const auto others = std::ranges::stable_partition(seats, &OwnSeat::has_the_turn);
  std::ranges::stable_partition(others, &OwnSeat::is_challenged);
  proto::Rooms listed{.more = seats.size() > proto::Bounds::listed_rooms};
  if (listed.more) seats.resize(proto::Bounds::listed_rooms);
  for (const auto& [room, seat] : seats) listed.rooms.push_back(context.own_row(*room, seat));
  return listed;
}

void set_topic(Context& context, const PlayerRef& player, std::optional<std::string> topic) {
  if (player->topic == topic) return;
  context.world.roster().edit(player->id).topic = std::move(topic);
  context.effects.changes.players.push_back(*player);
}

}  // namespace

ErrorOr<void> handle(Context& context, Caller caller, const request::Mine& /*mine*/) {
  const auto player = logged_in_player(context, caller);
  if (!player) return std::unexpected(player.error());
  context.reply(caller, list_of(context, own_seats(context.world, *player, {})));
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Alerts& alerts) {
  const PlayerRef& player = context.player_of(caller);
  if (!player && alerts.tokens.empty()) {
    return refuse(proto::ErrorCode::not_allowed,
                  R"(First register or log in, or as a guest give the "tokens" of your seats.)");
  }
  AlertSubscription subscription{.wants_list = alerts.with_list};
  if (player) subscription.player = player->id;
  for (const std::string& token : std::set(alerts.tokens.begin(), alerts.tokens.end())) {
    subscription.tokens.push_back(TokenHash::of(token));
  }
  proto::Rooms listed;
  if (alerts.with_list)
    listed = list_of(context, own_seats(context.world, player, subscription.tokens));
  context.world.alerts().set(caller.connection, std::move(subscription));
  context.reply(caller, proto::Alerts{std::move(listed.rooms), listed.more});
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Notify& notify) {
  const auto logged_in = logged_in_player(context, caller);
  if (!logged_in) return std::unexpected(logged_in.error());
  if (context.limits.ntfy_url.empty()) {
    return refuse(proto::ErrorCode::not_allowed,
                  "This server sends no notifications. Its host can turn them on with --ntfy.");
  }
  const PlayerRef& player = *logged_in;
  if (notify.on == true) {
    if (auto allowed = charge_test_message(context, caller); !allowed) return allowed;
    if (!player->topic) set_topic(context, player, "connectn-" + random_token(context.random));
    context.effects.notifications.emplace_back(
        Push{.topic = *player->topic,
             .title = "Notifications work",
             .text = fmt::format(
                 "Hello, {}. You will hear here of challenges, your turns, deadlines and results.",
                 player->name.text)});
  } else if (notify.on) {
    set_topic(context, player, std::nullopt);
  }
  proto::Notify reply;
  if (player->topic) reply.url = fmt::format("{}/{}", context.limits.ntfy_url, *player->topic);
  context.reply(caller, std::move(reply));
  return {};
}

}  // namespace connectn::server
