// The requests of a tournament's entrants and followers.

#include <fmt/format.h>

#include <algorithm>

#include "proto/messages/unicode.hpp"
#include "server/core/formats/format.hpp"
#include "server/core/handling/admission.hpp"
#include "server/core/handling/guards.hpp"
#include "server/core/handling/rate_limits.hpp"
#include "server/core/results/tournament_results.hpp"
#include "server/core/rooms/presence.hpp"
#include "server/core/tournaments/handlers.hpp"
#include "server/core/tournaments/leaving.hpp"
#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/standings.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;
using proto::TournamentStatus;

const Entrant* find_entrant(const Tournament* tournament, auto matches) {
  if (tournament == nullptr) return nullptr;
  const auto found = std::ranges::find_if(tournament->entrants(), matches);
  return found == tournament->entrants().end() ? nullptr : &*found;
}

/// The entry that belongs to this token or, failing that, to this registered player.
const Entrant* own_entry(const Tournament* tournament, const TokenHash& token,
                         const PlayerRef& player) {
  const Entrant* entry =
      find_entrant(tournament, [&](const Entrant& it) { return it.token == token; });
  if (entry != nullptr || !player) return entry;
  return find_entrant(tournament, [&](const Entrant& it) { return it.player == player; });
}

PlayerName name_for_entry(const Tournament& tournament, const PlayerRef& player,
                          const std::optional<std::string>& given) {
  if (player) return player->name;
  if (given && proto::has_visible_character(*given)) return PlayerName::of(*given);
  for (std::size_t number = tournament.entrants().size() + 1;; ++number) {
    PlayerName name = PlayerName::of(fmt::format("Player {}", number));
    if (tournament.namesake(name) == nullptr) return name;
  }
}

void take_from_other_connection(Context& context, Caller caller, const Entrant& entry) {
  if (entry.connection && entry.connection != caller.connection) {
    end_connection(context, *entry.connection, CloseReason::replaced);
  }
}

/// `own` is the entry that is to have the name, if it exists already.
ErrorOr<void> check_name_is_free(Context& context, const Tournament& tournament,
                                 const PlayerName& name, const PlayerRef& player,
                                 const Entrant* own) {
  if (const Entrant* other = tournament.namesake(name, own)) {
    return refuse(
        ErrorCode::name_taken,
        fmt::format(
            "{} {}. {}", other->name.text,
            other->is_listed() ? "has entered already" : "has withdrawn, but keeps the name",
            player ? "Log out to enter under another name." : "Choose another name."));
  }
  if (player || !context.lookup.query.name) return {};
  const auto holders = context.world.roster().namesakes(context.lookup, *context.lookup.query.name);
  if (holders.empty()) return {};
  return refuse(ErrorCode::name_taken,
                fmt::format("{} is a registered player. Log in with that player's key, or choose "
                            "another name.",
                            holders.front()->name.text));
}

ErrorOr<void> check_takes_entry(Context& context, const Tournament& tournament,
                                const PlayerRef& player) {
  if (tournament.is(TournamentStatus::over)) {
    return refuse(ErrorCode::not_allowed, "That tournament is over.");
  }
  if (!tournament.takes_entries(context.game_time)) {
    const proto::FormatTraits& traits = proto::traits_of(tournament.plan().format);
    return refuse(ErrorCode::not_allowed,
                  fmt::format("That {} {}, and takes no more entries. You can watch it.",
                              proto::ascii_lower(traits.name),
                              traits.takes_late_entries ? "has run out of time" : "has started"));
  }
  if (tournament.plan().settings.rules.rated && !player) {
    return refuse(ErrorCode::not_allowed,
                  "A rated tournament is for registered players. First register or log in.");
  }
  const int most = format_of(tournament).max_entrants(context.limits);
  // An entrant who withdrew before any game frees their place but keeps their entry, so the entries
  // need a limit of their own.
  if (std::ranges::count_if(tournament.entrants(), &Entrant::is_listed) < most &&
      std::ssize(tournament.entrants()) < std::ptrdiff_t{3} * most) {
    return {};
  }
  return refuse(ErrorCode::server_full,
                fmt::format("That tournament has its limit of {} entrants.", most));
}

/// `removed` is the caller's earlier entry, if the organizer removed it before the start. The new
/// entry then takes its place, so that a token never has two.
ErrorOr<const Entrant*> new_entry(Context& context, Caller caller, const request::Enter& enter,
                                  const TokenHash& token, const Entrant* removed) {
  const auto named = named_tournament(context, caller, enter.tournament);
  if (!named) return std::unexpected(named.error());
  Tournament& tournament = **named;
  const PlayerRef& player = context.player_of(caller);
  PlayerName name = name_for_entry(tournament, player, enter.name);
  auto allowed = check_takes_entry(context, tournament, player);
  if (allowed) allowed = check_name_is_free(context, tournament, name, player, nullptr);
  if (allowed) allowed = charge_new_game(context, caller);
  if (!allowed) return std::unexpected(allowed.error());

  TournamentSet& tournaments = context.world.tournaments();
  if (removed != nullptr) take_from_other_connection(context, caller, *removed);
  Entrant& entrant = removed != nullptr ? tournaments.edit(tournament, removed->number)
                                        : tournaments.add_entrant(tournament);
  entrant.name = std::move(name);
  entrant.token = token;
  entrant.player = player;
  entrant.withdrawn = entrant.removed = false;
  store_entrant(context, tournament, entrant.number);
  return &entrant;
}

/// A client that comes back by itself may remember a name that was since changed on another device.
bool asks_for_new_name(const Tournament& tournament, const Entrant& entry,
                       const request::Enter& enter) {
  return tournament.is(TournamentStatus::waiting) && !entry.player && !enter.automatic &&
         enter.name && *enter.name != entry.name.text && proto::has_visible_character(*enter.name);
}

/// Takes an entry over from whichever connection and token held it.
ErrorOr<void> return_to_entry(Context& context, Caller caller, const request::Enter& enter,
                              const TokenHash& token, const Entrant& entry) {
  Tournament& tournament = *context.world.tournaments().find(enter.tournament);
  const bool renames = asks_for_new_name(tournament, entry, enter);
  PlayerName name = renames ? PlayerName::of(*enter.name) : entry.name;
  auto allowed = entry.player ? check_ban(context, entry.player->name) : ErrorOr<void>{};
  if (allowed) allowed = may_replace(context, caller, entry.connection, enter.automatic);
  if (allowed && renames) allowed = check_name_is_free(context, tournament, name, nullptr, &entry);
  if (!allowed) return allowed;

  take_from_other_connection(context, caller, entry);
  Entrant& entrant = context.world.tournaments().edit(tournament, entry.number);
  const StoredEntrant before = tournament.stored(entrant);
  entrant.token = token;
  entrant.name = std::move(name);
  if (entrant.paused && tournament.is(TournamentStatus::running)) {
    entrant.paused = false;
    entrant.missed_in_a_row = 0;
  }
  // A device that wakes up must not undo a withdrawal that was made on another.
  if (!enter.automatic && !entrant.removed && tournament.takes_entries(context.game_time)) {
    entrant.withdrawn = false;
  }
  if (tournament.stored(entrant) != before) store_entrant(context, tournament, entrant.number);
  return {};
}

}  // namespace

ErrorOr<void> handle(Context& context, Caller caller, const request::Enter& enter) {
  TournamentSet& tournaments = context.world.tournaments();
  const std::string token = given_or_new_token(context.random, enter.token);
  const TokenHash hash = TokenHash::of(token);
  Tournament* tournament = tournaments.find(enter.tournament);
  const Entrant* entrant = own_entry(tournament, hash, context.player_of(caller));
  // An entry that was removed before the start is gone, but must not come back by a reconnect.
  const bool enters_afresh = entrant == nullptr || (entrant->removed && !enter.automatic &&
                                                    tournament->is(TournamentStatus::waiting));
  if (enters_afresh) {
    const auto added = new_entry(context, caller, enter, hash, entrant);
    if (!added) return std::unexpected(added.error());
    entrant = *added;
  } else if (auto back = return_to_entry(context, caller, enter, hash, *entrant); !back) {
    return back;
  }
  Follower follower = tournament->follower(caller.connection);
  follower.entrant = entrant->number;
  tournaments.follow(caller.connection, *tournament, follower, context.game_time);
  tournaments.edit(*tournament).pairing_due = context.game_time;
  context.reply(caller, proto::Entered{tournament->code(), token, entrant->name.text});
  tell_pairing(context, *tournament, *entrant);
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Withdraw& withdraw) {
  if (auto allowed = may_read(context, caller); !allowed) return allowed;
  const auto named = named_tournament(context, caller, withdraw.tournament);
  if (!named) return std::unexpected(named.error());
  Tournament& tournament = **named;
  const auto entrant = tournament.follower(caller.connection).entrant;
  if (!entrant) {
    return refuse(ErrorCode::not_allowed,
                  "This connection has not entered that tournament. First enter, with your token.");
  }
  if (!tournament.is(TournamentStatus::over)) leave_tournament(context, tournament, *entrant);
  reply_with_standings(context, caller, tournament);
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Follow& follow) {
  if (auto allowed = may_read(context, caller); !allowed) return allowed;
  const auto named = named_tournament(context, caller, follow.tournament);
  if (!named) return std::unexpected(named.error());
  Tournament& tournament = **named;
  Follower follower = tournament.follower(caller.connection);
  follower.wants_boards = follow.boards;
  context.world.tournaments().follow(caller.connection, tournament, follower, context.game_time);
  reply_with_standings(context, caller, tournament, follow.cross);
  return {};
}

}  // namespace connectn::server
