#include "server/core/players/removal.hpp"

#include <fmt/format.h>

#include <set>

#include "server/core/handling/guards.hpp"
#include "server/core/players/handlers.hpp"
#include "server/core/results/tournament_results.hpp"
#include "server/core/rooms/lifecycle.hpp"
#include "server/core/rooms/presence.hpp"
#include "server/core/tournaments/leaving.hpp"

namespace connectn::server {
namespace {

/// Leaving must not take a win away from an opponent who is about to earn it.
void resign_running_games(Context& context, const PlayerRef& player) {
  for (Room* room : context.world.rooms_of(player->id)) {
    apply_due(context, *room);
    if (!room->is_open() || !room->is_between_people() || !room->game().both_have_moved()) continue;
    context.world.edit(*room).game.resign(room->side_of(player->id), context.game_time).value();
    publish(context, *room, Change::ending);
  }
}

}  // namespace

int dismiss_all(Context& context, const std::string& sentence,
                const std::function<bool(const Session&)>& concerns) {
  int count = 0;
  for (const ConnectionId id : context.world.sessions().all()) {
    if (!concerns(context.world.sessions()[id])) continue;
    leave_room(context, id);
    context.effects.reply(id,
                          context.effects.encode(proto::Bye{proto::ByeReason::kicked, sentence}));
    close_connection(context, id, CloseReason::kicked);
    ++count;
  }
  return count;
}

void for_each_entry(Context& context, const PlayerRef& player,
                    const std::function<void(Tournament&, const Entrant&)>& visit) {
  for (Tournament* tournament : context.world.tournaments().all()) {
    for (const Entrant& entrant : tournament->entrants()) {
      if (entrant.player == player) visit(*tournament, entrant);
    }
  }
}

int dismiss_player(Context& context, const std::string& sentence, const PlayerRef& player) {
  std::set<std::int64_t> entered;
  for_each_entry(context, player, [&](Tournament& /*tournament*/, const Entrant& entrant) {
    if (entrant.connection) entered.insert(context.world.sessions()[*entrant.connection].serial);
  });
  return dismiss_all(context, sentence, [&](const Session& session) {
    const auto& [room, seat, gone] = session.location;
    return session.identity.player == player || entered.contains(session.serial) ||
           (seat && room->seat_state(*seat)->player == player);
  });
}

TokenHash undisclosed_token(Context& context) {
  return TokenHash::of(random_token(context.random));
}

void delete_player(Context& context, const PlayerRef& player, std::string_view why) {
  for (Room* room : context.world.rooms_of(player->id)) {
    if (room->is_open()) close_room(context, *room, why, room->side_of(player->id));
  }
  for_each_entry(context, player, [&](Tournament& tournament, const Entrant& entry) {
    withdraw_entrant(context, tournament, entry.number);
    Entrant& entrant = context.world.tournaments().edit(tournament, entry.number);
    entrant.name = PlayerName::of(unused_hidden_name(tournament));
    entrant.token = undisclosed_token(context);
    entrant.player = nullptr;
    store_entrant(context, tournament, entrant.number);
  });
  StoredPlayer& removed = context.world.roster().edit(player->id);
  removed.removed = true;
  removed.topic.reset();
  removed.blocked.clear();
  context.effects.changes.players.push_back(removed);
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Unregister& /*unregister*/) {
  const auto player = logged_in_player(context, caller);
  if (!player) return std::unexpected(player.error());
  // The caller lets go of the player first, so that its own connection is not ended with the
  // others.
  leave_room(context, caller.connection);
  context.world.tournaments().unfollow(caller.connection, context.game_time);
  context.world.alerts().set(caller.connection, std::nullopt);
  context.world.edit_identity(caller.connection).player = nullptr;
  context.world.roster().edit((*player)->id).topic.reset();
  dismiss_player(context, "Your player has been deleted, on another connection.", *player);
  resign_running_games(context, *player);
  delete_player(context, *player, "One of its players has deleted their registration.");
  context.effects.stats.log_lines.push_back(fmt::format(
      "@{} unregistered from {}.", (*player)->name.text, context.address_of(caller.connection)));
  context.reply(caller, proto::Unregistered{});
  return {};
}

}  // namespace connectn::server
