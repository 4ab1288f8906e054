#include "server/core/alerts/alerts.hpp"

#include "server/core/alerts/alert_wording.hpp"

namespace connectn::server {
namespace {

using proto::AlertKind;

/// The connections that follow a seat, apart from the one that sits in it and gets every `state`.
std::vector<ConnectionId> followers_of(const Context& context, const Room& room, Seat seat) {
  const AlertSubscriptions& alerts = context.world.alerts();
  if (const auto& taken = room.seat_state(seat)) {
    return alerts.following(taken->owner.player, taken->owner.token, taken->holder);
  }
  const StoredPlayer* challenged = room.player_for(seat);
  if (challenged == nullptr) return {};
  return alerts.following(challenged->id, std::nullopt, std::nullopt);
}

void update_lists(Context& context, const Room& room, Seat seat,
                  const std::vector<ConnectionId>& followers, bool is_closing) {
  std::optional<Line> line;
  for (const ConnectionId follower : followers) {
    if (!context.world.alerts().of(follower)->wants_list) continue;
    if (!line) {
      proto::RoomUpdate update{room.code(), seat};
      if (!is_closing) update.listed = context.own_row(room, seat);
      line = context.effects.encode(std::move(update));
    }
    context.effects.event(follower, *line);
  }
}

void send_alert(Context& context, const Room& room, Seat seat, AlertKind kind,
                const std::vector<ConnectionId>& followers, std::string message) {
  if (followers.empty()) return;
  const Line line = context.effects.encode(
      proto::Alert{kind, room.code(), seat, opponent_name(room, seat), std::move(message)});
  for (const ConnectionId follower : followers) context.effects.event(follower, line);
}

/// An entrant who follows their tournament is taken to each of its games by their client.
bool is_looking(const Context& context, const Room& room, Seat seat) {
  std::optional<ConnectionId> connection;
  if (room.seat_state(seat)) connection = room.seat_state(seat)->holder;
  if (const auto& game = room.tournament_game(); game && !connection) {
    if (const Tournament* tournament = context.world.tournaments().find(game->tournament)) {
      connection = tournament->entrant(game->entrants[seat]).connection;
    }
  }
  return connection && !context.world.sessions()[*connection].away;
}

bool has_phone(const Context& context, const Room& room, Seat seat) {
  if (context.limits.ntfy_url.empty()) return false;
  const StoredPlayer* player = room.player_for(seat);
  return player != nullptr && player->topic;
}

/// Challenges have limits of their own, and a reminder comes at most once in many hours.
void push(Context& context, const StoredPlayer& player, Push message) {
  const bool is_news = message.kind == AlertKind::your_turn || message.kind == AlertKind::ended;
  if (is_news && !context.world.edit_ringing({Ringing::Cause::game_news, player.id})
                      .take(Limits::news_rate(), context.now))
    return;
  message.topic = *player.topic;
  context.effects.notifications.emplace_back(std::move(message));
}

void notify(Context& context, const Room& room, Seat seat, AlertKind kind) {
  push(context, *room.player_for(seat),
       {.kind = kind,
        .title = alert_title(room, seat, kind),
        .text = alert_message(context, room, seat, kind),
        .room = room.code()});
}

void alert(Context& context, Room& room, Seat seat, AlertKind kind,
           const std::vector<ConnectionId>& followers) {
  if (!followers.empty()) {
    send_alert(context, room, seat, kind, followers, alert_message(context, room, seat, kind));
  }
  if (!has_phone(context, room, seat)) return;
  // Whoever has held their seat for most of a day without moving has only left a window open.
  if (kind == AlertKind::due_soon || !is_looking(context, room, seat)) {
    return notify(context, room, seat, kind);
  }
  context.world.edit(room).seats[seat]->withheld = {kind, context.now};
}

}  // namespace

void announce_change(Context& context, Room& room) {
  const Game& game = room.game();
  RoomState& state = context.world.edit(room);
  const bool is_new = std::exchange(state.alerted_revision, game.revision()) != game.revision();
  for (const Seat seat : both_seats) {
    const std::vector<ConnectionId> followers = followers_of(context, room, seat);
    update_lists(context, room, seat, followers, false);
    if (!is_new || game.status() == Status::waiting) continue;
    state.seats[seat]->withheld.reset();
    if (game.status() == Status::over) {
      alert(context, room, seat, AlertKind::ended, followers);
    } else if (game.turn() == seat) {
      alert(context, room, seat, AlertKind::your_turn, followers);
    }
  }
}

void announce_challenge(Context& context, Room& room) {
  alert(context, room, Seat::o, AlertKind::challenge, followers_of(context, room, Seat::o));
}

void announce_new_name(Context& context, const StoredPlayer& player) {
  const Line line = context.effects.encode(proto::Profile{player.shown_at(context.wall_time)});
  for (const ConnectionId follower :
       context.world.alerts().following(player.id, std::nullopt, std::nullopt)) {
    context.effects.event(follower, line);
  }
}

void remind_of_move(Context& context, Room& room) {
  const Seat mover = room.game().turn();
  context.world.edit(room).reminded_revision = room.game().revision();
  alert(context, room, mover, AlertKind::due_soon, followers_of(context, room, mover));
}

void announce_closing(Context& context, Room& room, std::string_view message,
                      std::optional<Seat> by) {
  const bool is_news = room.state().challenge || room.game().status() == Status::playing;
  for (const Seat seat : both_seats) {
    std::vector<ConnectionId> followers = followers_of(context, room, seat);
    // A closed room has no more states, so the connection in the seat needs the update too.
    std::vector<ConnectionId> with_holder = followers;
    if (const auto& taken = room.seat_state(seat);
        taken && taken->holder && context.world.alerts().of(*taken->holder) != nullptr) {
      with_holder.push_back(*taken->holder);
    }
    update_lists(context, room, seat, with_holder, true);
    if (!is_news || seat == by) continue;
    send_alert(context, room, seat, AlertKind::ended, followers, std::string(message));
    // A challenge that is gone asks nothing more of the challenged player, so their phone stays
    // quiet.
    if (!room.seat_state(seat) || !has_phone(context, room, seat) ||
        is_looking(context, room, seat))
      continue;
    push(context, *room.player_for(seat),
         {.kind = AlertKind::ended,
          .title = "No game with " + opponent_name(room, seat),
          .text = std::string(message)});
  }
}

void notify_of_unseen_alert(Context& context, ConnectionId lost) {
  const Session& session = context.world.sessions()[lost];
  const auto [room, seat, gone] = session.location;
  if (!seat) return;
  const auto withheld = room->seat_state(*seat)->withheld;
  if (withheld && session.last_heard <= withheld->at && has_phone(context, *room, *seat)) {
    notify(context, *room, *seat, withheld->kind);
  }
}

}  // namespace connectn::server
