// The host's commands that put a ladder right: a new name, a void game and a new season. Each
// relies on the Service to give a command a commit of its own, so that the store is up to date.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "proto/messages/unicode.hpp"
#include "server/core/alerts/alerts.hpp"
#include "server/core/alerts/channel.hpp"
#include "server/core/handling/admission.hpp"
#include "server/core/host/admin.hpp"
#include "server/core/players/handlers.hpp"
#include "server/core/players/removal.hpp"
#include "server/core/results/ratings.hpp"
#include "server/core/results/tournament_results.hpp"
#include "server/core/rooms/lifecycle.hpp"

namespace connectn::server {
namespace {

/// A tournament in which somebody else has entered under a name like this one, or null.
const Tournament* tournament_with_namesake(Context& context, const PlayerRef& player,
                                           const PlayerName& name) {
  const Tournament* found = nullptr;
  for_each_entry(context, player, [&](const Tournament& tournament, const Entrant& entrant) {
    if (tournament.namesake(name, &entrant) != nullptr) found = &tournament;
  });
  return found;
}

void move_ban(Context& context, const std::string& from, const std::string& to) {
  auto entry = context.world.edit_bans().extract(from);
  if (!entry) return;
  StoredBan ban = entry.mapped();
  context.effects.changes.bans.push_back({.ban = ban, .lifted = true});
  ban.target = to;
  context.effects.changes.bans.push_back({ban});
  context.world.edit_bans()[to] = std::move(ban);
}

bool is_of_present_season(const Context& context, const StoredGame& game) {
  return game.season == std::ssize(context.world.seasons());
}

void make_void(Context& context, const StoredGame& game) {
  for (const StoredPlayer& player : context.lookup.players_of_games) {
    if (player.id == game.players.x.id || player.id == game.players.o.id)
      context.world.roster().load(player);
  }
  VoidedGame voided{game.room, game.number, game.season};
  for (const Seat seat : both_seats) {
    if (!game.end.ratings || !game.players[seat].id) continue;
    if (is_of_present_season(context, game)) {
      apply_refund(context, refund_for(game, seat));
    } else {
      voided.refunds.push_back(refund_for(game, seat));
    }
  }
  context.effects.changes.voided.push_back(std::move(voided));
  Room* room = context.world.find(game.room);
  if (room == nullptr || room->game().number() != game.number) return;
  context.world.edit(*room).end->is_void = true;
  publish(context, *room, Change::other);
}

/// Such as " Rating changes given back: Ada -162, Bo +162."
std::string refunds_text(const Context& context, const StoredGame& game) {
  std::vector<std::string> refunds;
  for (const Seat seat : both_seats) {
    if (!game.end.ratings || !game.players[seat].id) continue;
    refunds.push_back(
        fmt::format("{} {:+}", game.players[seat].name, -refund_for(game, seat).rating));
  }
  if (refunds.empty()) return " No rating changes.";
  const std::string season =
      is_of_present_season(context, game)
          ? ""
          : " in the filed season " +
                context.world.seasons().at(static_cast<std::size_t>(game.season));
  return fmt::format(" Rating changes given back{}: {}.", season, fmt::join(refunds, ", "));
}

}  // namespace

AdminReply rename_player(Context& context, const PlayerRef& player) {
  const PlayerName& name = context.lookup.query.new_name.value();
  const std::string old_name = player->name.text;
  if (name.text == old_name)
    return AdminReply::failure(fmt::format("@{} has that name already.", old_name));
  if (auto free = check_player_name(context, name, player); !free)
    return AdminReply::failure(free.error().message);
  if (const Tournament* tournament = tournament_with_namesake(context, player, name)) {
    return AdminReply::failure(fmt::format(
        "@{} has entered tournament {}, in which somebody else has a name like {}. Choose another.",
        old_name, tournament->code(), name.text));
  }
  context.world.roster().edit(player->id).name = name;
  context.effects.changes.players.push_back(*player);
  context.effects.changes.renamed.push_back({player->id, old_name});
  announce_new_name(context, *player);
  move_ban(context, ban_target(old_name), ban_target(name.text));
  // Where an organizer has hidden the old name, the new one is hidden too.
  for_each_entry(context, player, [&](Tournament& tournament, const Entrant& entrant) {
    if (entrant.name.text != old_name) return;
    context.world.tournaments().edit(tournament, entrant.number).name = name;
    store_entrant(context, tournament, entrant.number);
  });
  for (Room* room : context.world.rooms_of(player->id)) {
    const auto seat = room->seat_of(player->id);
    if (seat && room->seat_state(*seat)->owner.name == old_name) {
      RoomState& state = context.world.edit(*room);
      state.seats[*seat]->owner.name = name.text;
      state.chat.rename(*seat, name.text);
    }
    publish(context, *room, Change::other);
  }
  return {.sentence = fmt::format("Renamed @{} to @{}.", old_name, name.text)};
}

AdminReply void_named_game(Context& context, const AdminCommand& command) {
  if (context.lookup.games.empty() || !context.lookup.games.front().result) {
    return AdminReply::failure(
        fmt::format("Room {} has no finished game{}. `connectn profile NAME` lists a player's "
                    "games, and `admin close` ends a running one.",
                    command.subject, command.game ? fmt::format(" {}", *command.game) : ""));
  }
  const StoredGame& game = context.lookup.games.front();
  if (!command.game && game.number > 1) {
    return AdminReply::failure(fmt::format("Room {} has had {} games. Say which one with --game.",
                                           game.room, game.number));
  }
  if (game.end.is_void) {
    return AdminReply::failure(
        fmt::format("Game {} of room {} is void already.", game.number, game.room));
  }
  make_void(context, game);
  if (game.end.ratings) post_void_game(context, game);
  return {.sentence =
              fmt::format("Game {} of room {} is void.{}{}", game.number, game.room,
                          refunds_text(context, game),
                          game.tournament ? " Its tournament's standings stay as they are." : "")};
}

int void_rated_games(Context& context) {
  int count = 0;
  for (const StoredGame& game : context.lookup.games) {
    if (!game.end.ratings_that_stand()) continue;
    make_void(context, game);
    ++count;
  }
  if (count > 0) post_void_games(context, count);
  return count;
}

AdminReply file_season(Context& context, const std::string& name) {
  if (!proto::has_visible_character(name))
    return AdminReply::failure("The name has no visible character.");
  if (season_called(context.world, name)) {
    return AdminReply::failure(
        fmt::format("A season called {} has been filed already. Choose another name.", name));
  }
  std::vector<std::string>& seasons = context.world.edit_seasons();
  context.effects.changes.filed_season = {static_cast<int>(seasons.size()), name,
                                          context.wall_time};
  seasons.push_back(name);
  context.world.roster().start_all_afresh();
  post_new_season(context, name);
  return {.sentence = fmt::format(
              "Filed the leaderboard as the season {}. All ratings start afresh.", name)};
}

}  // namespace connectn::server
