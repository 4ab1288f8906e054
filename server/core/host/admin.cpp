#include "server/core/host/admin.hpp"

#include <fmt/format.h>

#include "proto/text/wording.hpp"
#include "server/core/handling/admission.hpp"
#include "server/core/handling/guards.hpp"
#include "server/core/players/removal.hpp"
#include "server/core/results/tournament_results.hpp"
#include "server/core/rooms/guards.hpp"
#include "server/core/rooms/lifecycle.hpp"
#include "server/core/tournaments/leaving.hpp"
#include "server/core/tournaments/lifecycle.hpp"

namespace connectn::server {
namespace {

using Kind = AdminCommand::Kind;

std::string with_reason(std::string_view statement, const std::string& why) {
  return why.empty() ? fmt::format("{}.", statement) : fmt::format("{}: {}", statement, why);
}

AdminReply close_for_host(Context& context, const AdminCommand& command, Room& room) {
  close_room(context, room, with_reason("The host closed it", command.text));
  return {.sentence = with_reason("Closed room " + room.code(), command.text)};
}

AdminReply kick(Context& context, const AdminCommand& command) {
  Address address;
  dismiss_all(context, with_reason("The host has ended your connection", command.text),
              [&](const Session& session) {
                if (std::to_string(session.serial) != command.subject) return false;
                address = session.quota->first;
                return true;
              });
  if (address.empty()) {
    return AdminReply::failure(
        fmt::format("There is no connection {}. See `admin connections`.", command.subject));
  }
  return {.sentence =
              with_reason(fmt::format("Kicked connection {}, from {}", command.subject, address),
                          command.text)};
}

/// A whole class can be behind one address, so a ban on an address withdraws only the entrants who
/// can enter again when it ends. The others are absent, like anybody who has lost the connection.
void withdraw_banned(Context& context, const StoredBan& ban, const PlayerRef& player) {
  for (Tournament* tournament : context.world.tournaments().all()) {
    if (tournament->is(proto::TournamentStatus::over)) continue;
    for (const Entrant& entrant : tournament->entrants()) {
      const bool is_banned = player ? entrant.player == player
                                    : entrant.connection &&
                                          tournament->takes_entries(context.game_time) &&
                                          context.address_of(*entrant.connection) == ban.target;
      if (is_banned) expel_entrant(context, *tournament, entrant.number);
    }
  }
}

void close_challenges_of(Context& context, const PlayerRef& player) {
  for (Room* room : context.world.rooms_of(player->id)) {
    if (room->state().challenge)
      close_room(context, *room, "The host has called the challenge off.");
  }
}

/// Such as "Banned @Ada for 2 hours, and ended 1 connection: spam".
std::string ban_confirmation(const AdminCommand& command, const std::string& target, int ended) {
  std::string statement = "Banned " + target;
  if (command.duration) statement += " for " + proto::due_text(*command.duration);
  if (ended > 0) statement += ", and ended " + proto::counted(ended, "connection");
  return with_reason(statement, command.text);
}

/// `player` is null if the ban is on an address.
AdminReply impose_ban(Context& context, const AdminCommand& command, const PlayerRef& player) {
  StoredBan ban{.target = player ? ban_target(player->name.text) : command.subject,
                .why = command.text};
  if (command.duration) ban.until = context.wall_time + *command.duration;
  std::erase_if(context.world.edit_bans(), [&](const auto& entry) {
    const bool has_ended = entry.second.has_ended(context.wall_time);
    if (has_ended) context.effects.changes.bans.push_back({.ban = entry.second, .lifted = true});
    return has_ended;
  });
  context.world.edit_bans()[ban.target] = ban;
  context.effects.changes.bans.push_back({ban});
  withdraw_banned(context, ban, player);
  if (player) close_challenges_of(context, player);
  const std::string sentence = ban_sentence(ban, context.wall_time);
  const int ended = player ? dismiss_player(context, sentence, player)
                           : dismiss_all(context, sentence, [&](const Session& session) {
                               return session.quota->first == ban.target;
                             });
  return {.sentence = ban_confirmation(command, ban.target, ended)};
}

void lift_ban(Context& context, const std::string& target) {
  if (context.world.edit_bans().erase(target) == 0) return;
  context.effects.changes.bans.push_back({.ban = {target}, .lifted = true});
}

/// `player` is null for an address. It is also null for a ban whose player has been removed, which
/// a database from before 2.0.0 can hold.
AdminReply unban(Context& context, const AdminCommand& command, const PlayerRef& player) {
  const std::string target = player ? ban_target(player->name.text) : command.subject;
  const bool is_banned = !check_ban(context, target);
  if (!is_banned) {
    return AdminReply::failure(fmt::format("{} is not banned. See `admin bans`.", target));
  }
  lift_ban(context, target);
  return {.sentence = fmt::format("Lifted the ban on {}.", target)};
}

AdminReply say(Context& context, const std::string& text) {
  const Line line = context.effects.encode(proto::Notice{text});
  const auto everybody = context.world.sessions().all();
  for (const ConnectionId id : everybody) context.effects.event(id, line);
  return {.sentence = fmt::format("Sent to {}: {}",
                                  proto::counted(std::ssize(everybody), "connection"), text)};
}

AdminReply reset_key(Context& context, const PlayerRef& player) {
  const std::string key = random_token(context.random);
  StoredPlayer& edited = context.world.roster().edit(player->id);
  edited.key = TokenHash::of(key);
  // Whoever stole the key may know the topic too, whose messages hold the codes of private rooms.
  edited.topic.reset();
  context.effects.changes.players.push_back(*player);
  dismiss_player(context, "The host has reset your key. Ask them for the new one.", player);
  for (Room* room : context.world.rooms_of(player->id)) {
    const auto seat = room->seat_of(player->id);
    if (!seat) continue;
    context.world.edit(*room).seats[*seat]->owner.token = undisclosed_token(context);
    publish(context, *room, Change::other);
  }
  for_each_entry(context, player, [&](Tournament& tournament, const Entrant& entrant) {
    context.world.tournaments().edit(tournament, entrant.number).token = undisclosed_token(context);
    store_entrant(context, tournament, entrant.number);
  });
  return {.sentence = fmt::format("Reset the key of @{}.", player->name.text), .key = key};
}

AdminReply remove_player(Context& context, const AdminCommand& command, const PlayerRef& player) {
  std::string sentence = fmt::format("Removed @{}.", player->name.text);
  if (command.voids_games)
    sentence +=
        fmt::format(" Made {} void.", proto::counted(void_rated_games(context), "rated game"));
  dismiss_player(context, "The host has removed your registration.", player);
  delete_player(context, player, "The host removed one of its players.");
  lift_ban(context, ban_target(player->name.text));
  return {.sentence = std::move(sentence)};
}

void stop_for_host(Context& context, const AdminCommand& command, Tournament& tournament) {
  if (tournament.is(proto::TournamentStatus::over)) return;
  end_tournament(context, tournament, with_reason("The host closed the tournament", command.text));
}

AdminReply close_for_host(Context& context, const AdminCommand& command, Tournament& tournament) {
  stop_for_host(context, command, tournament);
  return {.sentence = with_reason(
              fmt::format("Closed tournament {}, and kept its standings", tournament.code()),
              command.text)};
}

AdminReply remove_tournament(Context& context, const AdminCommand& command) {
  Tournament* tournament = context.world.tournaments().find(command.subject);
  if (tournament == nullptr) {
    return AdminReply::failure(
        fmt::format("There is no tournament {}. See `admin tournaments`.", command.subject));
  }
  stop_for_host(context, command, *tournament);
  evict_tournament(context, *tournament);
  context.effects.changes.deleted_tournaments.push_back(tournament->id());
  return {.sentence = fmt::format("Removed tournament {} and its standings.", command.subject)};
}

AdminReply administer_room(Context& context, const AdminCommand& command) {
  Room* room = find_up_to_date(context, command.subject);
  Tournament* tournament = context.world.tournaments().find(command.subject);
  if (room == nullptr && tournament != nullptr && command.kind == Kind::close) {
    return close_for_host(context, command, *tournament);
  }
  if (room == nullptr) return AdminReply::failure(no_such_room(command.subject).message);
  if (command.kind == Kind::chat) return {.rows = chat_rows(*room)};
  return close_for_host(context, command, *room);
}

}  // namespace

AdminReply administer(Context& context, const AdminCommand& command) {
  if (context.lookup.failed) return AdminReply::failure(unavailable().message);
  PlayerRef player;
  if (context.lookup.query.name) {
    const auto named = named_player(
        context, command.changes_a_player_irreversibly() ? Spelling::exact : Spelling::any_case);
    if (!named && command.kind != Kind::unban) {
      return AdminReply::failure(
          named.error().message +
          (command.voids_games
               ? " If the player has unregistered, run `admin void` on each of their games."
               : ""));
    }
    player = named.value_or(nullptr);
  } else if (command.changes_a_player_irreversibly()) {
    return AdminReply::failure("That command needs a player's name.");
  }
  switch (command.kind) {
    case Kind::status: return {.rows = {status_row(context)}};
    case Kind::rooms: return {.rows = room_rows(context)};
    case Kind::connections: return {.rows = connection_rows(context)};
    case Kind::bans: return {.rows = ban_rows(context)};
    case Kind::chat:
    case Kind::close: return administer_room(context, command);
    case Kind::kick: return kick(context, command);
    case Kind::ban: return impose_ban(context, command, player);
    case Kind::unban: return unban(context, command, player);
    case Kind::say: return say(context, command.text);
    case Kind::reset_key: return reset_key(context, player);
    case Kind::remove_tournament: return remove_tournament(context, command);
    case Kind::remove_player: return remove_player(context, command, player);
    case Kind::rename: return rename_player(context, player);
    case Kind::void_game: return void_named_game(context, command);
    case Kind::new_season: return file_season(context, command.text);
  }
  std::unreachable();
}

}  // namespace connectn::server
