#include "server/core/rooms/lifecycle.hpp"

#include <fmt/format.h>

#include "server/core/alerts/alerts.hpp"
#include "server/core/alerts/channel.hpp"
#include "server/core/results/ratings.hpp"
#include "server/core/results/tournament_results.hpp"

namespace connectn::server {
namespace {

/// Holds the clock of a player who has not been back since a restart, and runs anybody else's. Says
/// whether the clock started or stopped.
bool sync_clock(RoomState& state, TimePoint now) {
  Game& game = state.game;
  if (!game.clock_held() && !game.clock().running()) return false;
  const bool was_running = game.clock().running();
  if (state.seats[game.turn()]->awaited_until > now) {
    game.hold_clock(now);
  } else {
    game.release_clock(now);
  }
  return game.clock().running() != was_running;
}

void sync_first_move(Context& context, Room& room) {
  if (!room.first_move_due() || room.state().first_move_revision == room.game().revision()) return;
  RoomState& state = context.world.edit(room);
  state.first_move_revision = state.game.revision();
  state.first_move_due = context.game_time + room.tournament_game()->first_move;
}

void sync_bot_task(Context& context, Room& room) {
  const auto revision = room.bot_to_move();
  if (room.state().bot_task == revision) return;
  context.world.edit(room).bot_task = revision;
  BotOrder& order = context.effects.bot_orders.emplace_back(BotOrder{.room = room.id()});
  if (!revision) return;
  const Game& game = room.game();
  order.task = BotTask{.room = room.code(),
                       .revision = *revision,
                       .board = game.board(),
                       .seat = game.turn(),
                       .level = *room.seat_state(game.turn())->owner.bot,
                       .seed = context.random.random_bits(),
                       .swap = game.swap_state()};
  if (game.settings().clock) {
    order.task->clock_left = game.clock().left(game.turn(), context.game_time);
    order.task->increment = game.settings().clock->increment;
  }
}

void note_ending(Context& context, const Room& room) {
  const Game& game = room.game();
  const auto [winner, reason, cause] = *game.result();
  context.effects.stats.endings.push_back(reason);
  context.effects.stats.log_lines.push_back(
      fmt::format("Room {}: game {} ended after {} moves: {} ({}). {}", room.code(), game.number(),
                  game.board().ply(), winner ? fmt::format("{} won", letter(*winner)) : "no winner",
                  proto::enum_name(reason), players_text(room)));
}

GameEnd ending_now(const Context& context) {
  return {std::chrono::floor<std::chrono::seconds>(context.wall_time)};
}

void archive_game(Context& context, const Room& room, const GameEnd& end) {
  context.effects.changes.games.emplace_back(room.stored_game(end)).season =
      static_cast<int>(context.world.seasons().size());
}

/// The result, the ratings, the tournament's points and the archive's copy go into one commit.
void conclude_game(Context& context, Room& room) {
  RoomState& state = context.world.edit(room);
  state.quiet_since = context.game_time;
  state.end = ending_now(context);
  if (state.game.settings().rules.rated && state.game.both_have_moved()) {
    state.end->ratings = rate_game(context, room);
  }
  end_tournament_game(context, room);
  archive_game(context, room, *state.end);
  note_ending(context, room);
  post_result(context, room);
}

void store(Context& context, Room& room, Change change) {
  if (change == Change::presence) return;
  const Game& game = room.game();
  // The journal has no place for the date of a slow game's move.
  if (change == Change::move && !room.is_slow()) {
    context.effects.changes.moves.push_back(
        {.room = room.id(),
         .revision = game.revision(),
         .column = game.board().moves().back(),
         .time_left = game.clock().banked()[other(game.turn())]});
    return;
  }
  if (change == Change::ending) conclude_game(context, room);
  if (game.status() != Status::over) context.world.edit(room).end.reset();
  store_room(context, room);
}

void store_time_left(Context& context, Room& room) {
  Game& game = context.world.edit(room).game;
  game.hold_clock(context.game_time);
  game.release_clock(context.game_time);
  store(context, room, Change::other);
}

/// Moves everybody out of a room that is ending, and says who they were.
std::vector<ConnectionId> vacate_room(Context& context, Room& room,
                                      RoomState::Lifecycle lifecycle) {
  std::vector<ConnectionId> connections;
  room.for_each_connection([&](ConnectionId id) { connections.push_back(id); });
  for (const ConnectionId id : connections) {
    context.world.relocate(id, {});
    context.world.sessions()[id].last_heard = context.now;
  }
  context.world.edit(room).lifecycle = lifecycle;
  end_tournament_game(context, room);
  sync_bot_task(context, room);
  return connections;
}

}  // namespace

std::string players_text(const Room& room) {
  const auto name_in = [&](Seat seat) {
    const Owner& owner = room.seat_state(seat)->owner;
    if (owner.bot) return fmt::format("the computer at level {}", *owner.bot);
    return owner.player ? "@" + owner.name : fmt::format(R"(the guest "{}")", owner.name);
  };
  return fmt::format("X is {}, and O is {}.", name_in(Seat::x), name_in(Seat::o));
}

Room& open_room(Context& context, NewRoom plan) {
  std::string code = context.new_code();
  const auto [rows, cols, n] = plan.game.settings().shape;
  context.effects.stats.log_lines.push_back(
      fmt::format("Room {}: made by {}, with {} rows, {} columns and N = {}.", code, plan.creator,
                  rows, cols, n));
  if (plan.owners.o) plan.game.start();
  StoredRoom stored{.id = ++context.serials.room,
                    .code = std::move(code),
                    .is_public = plan.is_public,
                    .creator = std::move(plan.creator),
                    .owners = std::move(plan.owners),
                    .tournament_game = plan.tournament_game};
  if (plan.opponent) {
    stored.challenge = {plan.opponent->id, context.wall_time + context.limits.challenge_lifetime};
  }
  return context.world.add(stored, std::move(plan.game), context.game_time, context.wall_time);
}

void store_room(Context& context, const Room& room) {
  context.effects.changes.rooms.push_back(room.stored(context.game_time, context.wall_time));
}

void publish(Context& context, Room& room, Change change, std::optional<Caller> caller) {
  sync_clock(context.world.edit(room), context.game_time);
  sync_first_move(context, room);
  store(context, room, change);
  sync_bot_task(context, room);
  context.tell_room(room, context.state_line(room), caller);
  announce_change(context, room);
}

void apply_due(Context& context, Room& room) {
  if (context.read_only || !context.world.may_be_due(room, context.game_time)) return;
  RoomState& state = context.world.edit(room);
  if (withdraw_lapsed_offer(context, room)) publish(context, room, Change::other);
  if (sync_clock(state, context.game_time)) publish(context, room, Change::presence);
  if (room.flag_falls_at() && state.game.check_flag(context.game_time))
    publish(context, room, Change::ending);
  if (const auto due = room.first_move_due(); due && *due <= context.game_time) {
    const Seat waiting = other(state.game.turn());
    const auto winner = room.has_come(waiting) ? std::optional(waiting) : std::nullopt;
    state.game.end_by_no_show(winner, context.game_time).value();
    publish(context, room, Change::ending);
  }
  if (const auto due = room.reminder_due(); due && *due <= context.game_time) {
    // The stored time left tells the next start that the reminder has been given.
    store_time_left(context, room);
    remind_of_move(context, room);
  }
  const auto checkpoint = room.next_checkpoint(context.limits);
  if (checkpoint && *checkpoint <= context.game_time) store_time_left(context, room);
  sync_bot_task(context, room);
  const auto dormant_from = room.dormant_from(context.limits);
  if (dormant_from && *dormant_from <= context.game_time) state.dormant = true;
  const auto expiry = room.expires_at(context.limits);
  if (expiry && *expiry <= context.game_time) {
    close_room(context, room,
               state.challenge ? "The challenge has expired." : "It was empty for too long.");
  }
}

bool withdraw_lapsed_offer(Context& context, Room& room) {
  if (context.read_only || !room.state().offer_lapsed) return false;
  RoomState& state = context.world.edit(room);
  state.offer_lapsed = false;
  state.game.withdraw_offer();
  return true;
}

void close_room(Context& context, Room& room, std::string_view why, std::optional<Seat> by) {
  const Game& game = room.game();
  if (game.status() == Status::playing && game.board().ply() > 0) {
    archive_game(context, room, ending_now(context));
  }
  context.effects.changes.closed.push_back({room.id(), room.code()});
  const std::string message = fmt::format("Room {} has closed. {}", room.code(), why);
  announce_closing(context, room, message, by);
  const auto remaining = vacate_room(context, room, RoomState::Lifecycle::closed);
  if (remaining.empty()) return;
  const Line line = context.effects.encode(proto::Closed{room.code(), message});
  for (const ConnectionId id : remaining) context.effects.event(id, line);
}

void close_connection(Context& context, ConnectionId connection, CloseReason reason) {
  context.world.relocate(connection, {.gone = true});
  context.world.tournaments().unfollow(connection, context.game_time);
  context.world.alerts().set(connection, std::nullopt);
  if (context.world.sessions()[connection].quota->second.allowance.analyses.contains(connection)) {
    context.world.edit_address_allowance(connection).analyses.erase(connection);
    context.effects.analysis_orders.push_back({connection});
  }
  context.effects.outputs.emplace_back(Close{connection, reason});
}

void quarantine_room(Context& context, Room& room) {
  for (const ConnectionId id : vacate_room(context, room, RoomState::Lifecycle::quarantined)) {
    close_connection(context, id, CloseReason::fault);
  }
}

}  // namespace connectn::server
