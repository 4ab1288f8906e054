#include "server/core/core.hpp"

#include <fmt/format.h>

#include "proto/messages/overloaded.hpp"
#include "server/core/handling/admission.hpp"
#include "server/core/handling/guards.hpp"
#include "server/core/host/admin.hpp"
#include "server/core/lookup_queries.hpp"
#include "server/core/players/handlers.hpp"
#include "server/core/rooms/guards.hpp"
#include "server/core/rooms/handlers.hpp"
#include "server/core/rooms/presence.hpp"
#include "server/core/study/handlers.hpp"
#include "server/core/study/searches.hpp"
#include "server/core/tournaments/handlers.hpp"
#include "server/core/tournaments/lifecycle.hpp"

namespace connectn::server {
namespace {

/// Applies what has fallen due in the connection's room, so that nobody acts on a game whose flag
/// has fallen. Says whether the connection is still open.
bool update_room_of(Context& context, ConnectionId connection) {
  const Location location = context.world.sessions()[connection].location;
  if (location.room != nullptr) apply_due(context, *location.room);
  return !location.gone;
}

void apply(Context& context, const input::Request& request) {
  if (!update_room_of(context, request.from)) return;
  const Caller caller{request.from, request.line.id};
  const auto& decoded = request.line.request;
  ErrorOr<void> handled = may_request(context, caller, request.line);
  if (handled && !decoded) handled = std::unexpected(decoded.error());
  if (handled && context.lookup.failed) handled = std::unexpected(unavailable());
  if (handled) {
    // A new type of request does not compile until some folder's handlers.hpp has a `handle` for
    // it.
    handled = std::visit([&](const auto& body) { return handle(context, caller, body); }, *decoded);
  }
  if (!handled) context.reply(caller, handled.error());
}

void apply(Context& context, const input::Disconnect& disconnect) {
  if (!update_room_of(context, disconnect.connection)) return;
  end_connection(context, disconnect.connection, disconnect.reason);
}

void apply(Context& context, const input::RoomDue& due) { find_up_to_date(context, due.room); }

void apply(Context& context, const input::ClockUpdate& news) {
  if (const Room* room = context.world.find(news.room)) {
    context.tell_room(*room, context.state_line(*room));
  }
}

void apply(Context& context, const input::BotMove& move) { play_bot_move(context, move); }

void apply(Context& context, const input::AnalysisDone& done) { deliver_analysis(context, done); }

void apply(Context& context, const input::ReviewStep& step) { deliver_review(context, step); }

void apply(Context& context, const input::Admin& admin) {
  AdminReply reply = admin.command ? administer(context, *admin.command)
                                   : AdminReply::failure(
                                         "The command failed with an internal error, and changed "
                                         "nothing. See the server's log.");
  context.effects.admin_replies.emplace_back(admin.serial, std::move(reply));
}

void apply(Context& context, const input::RoomFault& fault) {
  if (Room* room = context.world.find(fault.room)) quarantine_room(context, *room);
}

void apply(Context& context, const input::TournamentDue& due) {
  if (Tournament* tournament = context.world.tournaments().find(due.tournament))
    apply_due(context, *tournament);
}

void apply(Context& context, const input::TournamentFault& fault) {
  TournamentSet& tournaments = context.world.tournaments();
  if (Tournament* tournament = tournaments.find(fault.tournament)) {
    tournaments.edit(*tournament).lifecycle = TournamentState::Lifecycle::quarantined;
  }
}

/// A slow game's clock is charged for the time since the game was last stored. Anything beyond
/// one checkpoint interval was an outage of the server, and is not charged. A restart also never
/// costs a player more than half of what they had left.
Game game_after_restart(const StoredRoom& room, const Limits& limits, WallTime now) {
  SavedGame saved = room.game;
  if (room.time_left_at) {
    Millis& left = saved.time_left[mover_at(static_cast<int>(saved.moves.size()), saved.first)];
    left -= std::max(Millis::zero(),
                     std::min({now - *room.time_left_at, limits.slow_game_checkpoint, left / 2}));
  }
  return Game::restore(saved).value();
}

const Lookup nothing_looked_up;

}  // namespace

Core::Core(const Limits& limits, Random& random, const StartupState& stored, TimePoint now,
           WallTime wall_time)
    : limits_(limits),
      random_(random),
      world_(limits),
      input_time_(now),
      wall_time_(wall_time),
      serials_{.room = stored.last_id,
               .player = stored.last_player_id,
               .tournament = stored.last_tournament_id},
      next_housekeeping_(now + limits.housekeeping) {
  Bans& bans = world_.edit_bans();
  for (const StoredBan& ban : stored.bans) bans.emplace(ban.target, ban);
  for (const StoredPlayer& player : stored.players) world_.roster().load(player);
  world_.edit_seasons() = stored.seasons;
  world_.keep();
  for (const StoredRoom& room : stored.rooms) {
    Room& restored = world_.add(room, game_after_restart(room, limits, wall_time), now, wall_time);
    RoomState& state = world_.edit(restored);
    // What was due to be announced before the restart is not announced again.
    state.alerted_revision = room.game.revision;
    if (room.game.time_left[restored.game().turn()] <= restored.reminder_lead())
      state.reminded_revision = room.game.revision;
    state.dormant = restored.is_safe_from_eviction();
    for (const Seat seat : both_seats) {
      auto& seat_state = state.seats[seat];
      if (seat_state && !seat_state->present() && !restored.is_slow())
        seat_state->awaited_until = now + limits.claim_after;
    }
    if (room.tournament_game) {
      state.first_move_revision = room.game.revision;
      state.first_move_due = now + std::max(room.tournament_game->first_move, limits.claim_after);
    }
    world_.reindex_edited(now);
    world_.keep();
  }
  for (const WholeTournament& tournament : stored.tournaments) {
    Tournament& running = world_.tournaments().add(tournament, world_.roster(), now, wall_time);
    world_.tournaments().edit(running).entrants_awaited_until = now + limits.claim_after;
  }
  if (!stored.tournaments.empty()) resume_tournament_games(world_);
  world_.reindex_edited(now);
  world_.keep();
}

ErrorOr<ConnectionId> Core::connect(const Address& address, TimePoint now) {
  return world_.sessions().open(address, limits_, now);
}

void Core::charge_request(input::Request& request, TimePoint now) {
  Session& session = world_.sessions()[request.from];
  session.last_heard = now;
  if (session.requests.take(limits_.request_rate(), now)) return;
  request.line.request =
      refuse(proto::ErrorCode::rate_limited,
             fmt::format("A connection may send {} requests a second. Slow down.",
                         limits_.max_requests_per_second));
}

void Core::begin_turn(TimePoint first_read, TimePoint now, WallTime wall_time) {
  wall_time_ = wall_time;
  input_time_ = std::max(input_time_, time_.at(first_read) - last_turn_took_);
  turn_began_ = time_.at(now);
}

void Core::keep(TimePoint now) {
  world_.delay_new_clocks(input_time_, time_.at(now));
  world_.keep();
}

LookupQuery Core::needed_for(const Input& input) const {
  LookupQuery query = named_by(input);
  // `unregister` names no player, so only the connection's session says whose entries it ends.
  if (const auto* asked = std::get_if<input::Request>(&input);
      asked != nullptr && asked->line.request &&
      proto::is_one_of<request::Unregister>(*asked->line.request)) {
    const Session& session = world_.sessions()[asked->from];
    // That read can be long, so it is not done for a request that is going to be refused.
    if (session.identity.player && ban_on(world_, session, wall_time_) == nullptr)
      query.tournament = session.identity.player->id;
  }
  const auto* code = query.tournament ? std::get_if<std::string>(&*query.tournament) : nullptr;
  if (code != nullptr && world_.tournaments().uses_code(*code)) query.tournament.reset();
  return query;
}

void Core::handle(const Input& input, const Lookup& lookup, TimePoint now, Access access,
                  Effects& effects) {
  Context current = context(now, access, effects, lookup);
  load_tournaments(current);
  std::visit([&](const auto& event) { apply(current, event); }, input);
  world_.reindex_edited(current.game_time);
}

ErrorOr<void> Core::check_archive_read(const ArchiveRead& read, TimePoint now, Effects& effects) {
  Context current = context(now, Access::read_only, effects, nothing_looked_up);
  return may_read_archive(current, read);
}

proto::Message Core::answer(const ArchiveRead& read, ArchiveAnswer found, TimePoint now,
                            Effects& effects) {
  Context current = context(now, Access::read_only, effects, nothing_looked_up);
  proto::Message message = answer_from_archive(current, read, std::move(found));
  world_.keep();
  return message;
}

std::optional<Input> Core::substitute_for(const Input& faulty) const {
  using Substitute = std::optional<Input>;
  return std::visit(
      Overloaded{[](const input::Request& request) -> Substitute {
                   return input::Disconnect{request.from, CloseReason::fault};
                 },
                 [this](const input::Disconnect& disconnect) -> Substitute {
                   const Room* room = world_.sessions()[disconnect.connection].location.room;
                   if (room != nullptr) return input::RoomFault{room->code()};
                   if (disconnect.reason == CloseReason::fault) return std::nullopt;
                   return input::Disconnect{disconnect.connection, CloseReason::fault};
                 },
                 [](const input::AnalysisDone& done) -> Substitute {
                   return input::Disconnect{done.connection, CloseReason::fault};
                 },
                 [](const input::ReviewStep& step) -> Substitute {
                   return input::Disconnect{step.connection, CloseReason::fault};
                 },
                 [](const input::Admin& admin) -> Substitute {
                   return admin.command ? Substitute(input::Admin{admin.serial}) : std::nullopt;
                 },
                 [](const input::RoomFault&) -> Substitute { return std::nullopt; },
                 [](const input::TournamentDue& due) -> Substitute {
                   return input::TournamentFault{due.tournament};
                 },
                 [](const input::TournamentFault&) -> Substitute { return std::nullopt; },
                 [](const auto& about_a_room) -> Substitute {
                   return input::RoomFault{about_a_room.room};
                 }},
      faulty);
}

void Core::collect_due(TimePoint now, std::vector<Input>& inputs) {
  if (!time_.is_paused()) {
    for (const Room* room : world_.room_deadlines().due(input_time_, limits_.rooms_due_per_turn)) {
      inputs.emplace_back(input::RoomDue{room->code()});
    }
    for (const Tournament* tournament :
         world_.tournaments().deadlines().due(input_time_, limits_.rooms_due_per_turn)) {
      inputs.emplace_back(input::TournamentDue{tournament->id()});
    }
  }
  if (clock_update_at_ && *clock_update_at_ <= now) {
    clock_update_at_.reset();
    for (const Room* room : world_.room_deadlines().all()) {
      if (room->game().clock().running()) inputs.emplace_back(input::ClockUpdate{room->code()});
    }
  }
  for (const ConnectionId id : world_.sessions().take_timed_out(now)) {
    inputs.emplace_back(input::Disconnect{id, CloseReason::silent});
  }
  if (next_housekeeping_ <= now) {
    next_housekeeping_ = now + limits_.housekeeping;
    for (const ConnectionId id : world_.sessions().silent(now - limits_.silence_outside_rooms)) {
      if (world_.tournaments().followed_by(id) != nullptr || world_.alerts().of(id) != nullptr)
        continue;
      inputs.emplace_back(input::Disconnect{id, CloseReason::idle});
    }
    world_.sessions().forget_unused_quotas(now);
    world_.roster().forget_unused();
    world_.forget_unused_ringing(now);
    world_.handovers().forget_expired(now);
  }
}

TimePoint Core::next_deadline() const {
  TimePoint next = std::min({next_housekeeping_, clock_update_at_.value_or(TimePoint::max()),
                             world_.sessions().next_silence_check()});
  const auto due = earlier(world_.room_deadlines().next(), world_.tournaments().deadlines().next());
  if (due && !time_.is_paused()) next = std::min(next, time_.real(*due));
  return next;
}

// The update waits a moment, so that storage which keeps failing and recovering floods nobody.
void Core::pause_clocks(TimePoint now) {
  if (!time_.is_paused() && !clock_update_at_) clock_update_at_ = now + limits_.storage_retry;
  time_.pause(now);
}

void Core::resume_clocks(TimePoint now) {
  if (time_.is_paused() && !clock_update_at_) clock_update_at_ = now + limits_.storage_retry;
  time_.resume(now);
}

Context Core::context(TimePoint now, Access access, Effects& effects, const Lookup& lookup) {
  return {.world = world_,
          .limits = limits_,
          .random = random_,
          .effects = effects,
          .serials = serials_,
          .lookup = lookup,
          .now = now,
          .game_time = input_time_,
          .wall_time = wall_time_,
          .clocks_paused = time_.is_paused(),
          .read_only = access == Access::read_only};
}

}  // namespace connectn::server
