#include "server/core/world/room.hpp"
#include "server/core/world/deadline_index.hpp"

#include <algorithm>

namespace connectn::server {

Room::Room(const StoredRoom& stored, Game game, const Roster& roster, TimePoint now,
           WallTime wall_time)
    : state_{.game = std::move(game), .end = stored.end, .quiet_since = now},
      id_(stored.id),
      code_(stored.code),
      is_public_(stored.is_public),
      creator_(stored.creator),
      tournament_game_(stored.tournament_game) {
  if (const auto& challenge = stored.challenge) {
    state_.challenge = {roster.at(challenge->opponent),
                        now + std::chrono::floor<Millis>(challenge->expires_at - wall_time)};
  }
  for (const proto::Chat& line : stored.chat) state_.chat.add(line);
  for (const Seat seat : both_seats) {
    if (const auto& owner = stored.owners[seat]) {
      state_.seats[seat] = SeatState{.owner = *owner, .absent_since = now};
      if (owner->player) state_.seats[seat]->player = roster.at(*owner->player);
    }
  }
}

bool Room::has_player_connected() const {
  return std::ranges::any_of(
      both_seats, [this](Seat seat) { return seat_state(seat) && seat_state(seat)->holder; });
}

std::optional<Seat> Room::seat_of(const TokenHash& token) const {
  for (const Seat seat : both_seats) {
    if (seat_state(seat) && seat_state(seat)->owner.token == token) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Room::seat_of(PlayerId player) const {
  for (const Seat seat : both_seats) {
    if (seat_state(seat) && seat_state(seat)->owner.player == player) return seat;
  }
  return std::nullopt;
}

const StoredPlayer* Room::player_for(Seat seat) const {
  if (seat_state(seat)) return seat_state(seat)->player.get();
  return state_.challenge ? state_.challenge->opponent.get() : nullptr;
}

std::optional<std::int64_t> Room::bot_to_move() const {
  const bool to_move =
      is_open() && has_bot() && game().status() == Status::playing && game().turn() == Seat::o;
  return to_move ? std::optional(game().revision()) : std::nullopt;
}

std::optional<TimePoint> Room::claimable_from(Seat seat, const Limits& limits) const {
  if (game().status() != Status::playing || seat_state(seat)->present()) return std::nullopt;
  if (!game().both_have_moved() || has_bot() || is_slow()) return std::nullopt;
  return seat_state(seat)->absent_since + limits.claim_after;
}

std::optional<TimePoint> Room::expires_at(const Limits& limits) const {
  if (state_.challenge) return state_.challenge->expires_at;
  if (!is_empty()) return std::nullopt;
  // The players of a slow game look in only once in so many days, even when they are waiting for an
  // opponent or a result.
  const TimePoint unvisited =
      state_.quiet_since + std::chrono::days(game().settings().rules.days.value_or(0));
  switch (game().status()) {
    case Status::waiting:
      return unvisited + (is_public_ ? limits.empty_waiting_room : limits.unanswered_invite);
    case Status::playing: return unvisited + limits.empty_playing_room;
    case Status::over: break;
  }
  return unvisited +
         (tournament_game_ ? limits.empty_finished_tournament_room : limits.empty_finished_room);
}

std::optional<TimePoint> Room::evictable_from(const Limits& limits) const {
  if (!is_open() || !is_empty() || is_safe_from_eviction()) return std::nullopt;
  // Nobody will miss a finished room, so those go before any invite or unfinished game.
  if (game().status() == Status::over && !is_slow()) return TimePoint::min();
  const bool is_waiting = game().status() == Status::waiting;
  return state_.quiet_since + (is_waiting ? limits.evictable_waiting_room : Millis::zero());
}

std::optional<TimePoint> Room::evictable_by_anyone_from(const Limits& limits) const {
  if (!evictable_from(limits) || game().status() != Status::waiting) return std::nullopt;
  return state_.quiet_since + limits.empty_waiting_room;
}

std::optional<TimePoint> Room::dormant_from(const Limits& limits) const {
  if (state_.dormant || !is_empty() || !is_safe_from_eviction()) return std::nullopt;
  return state_.quiet_since + limits.dormant_game;
}

std::optional<TimePoint> Room::flag_falls_at() const {
  return bot_to_move() ? std::nullopt : game().clock().flag_falls_at();
}

std::optional<TimePoint> Room::first_move_due() const {
  if (!tournament_game_ || game().status() != Status::playing || game().both_have_moved())
    return std::nullopt;
  return state_.first_move_due;
}

std::optional<TimePoint> Room::reminder_due() const {
  if (!is_slow() || state_.reminded_revision == game().revision()) return std::nullopt;
  const auto falls_at = flag_falls_at();
  return falls_at ? std::optional(*falls_at - reminder_lead()) : std::nullopt;
}

std::optional<TimePoint> Room::next_checkpoint(const Limits& limits) const {
  const auto started_at = game().clock().started_at();
  if (!is_slow() || !started_at || bot_to_move()) return std::nullopt;
  return *started_at + limits.slow_game_checkpoint;
}

std::optional<TimePoint> Room::deadline(const Limits& limits) const {
  if (!is_open()) return std::nullopt;
  if (state_.offer_lapsed || state_.bot_task != bot_to_move()) return TimePoint::min();
  const auto clock =
      game().clock_held()
          ? seat_state(game().turn())->awaited_until.value_or(TimePoint::min())
          : earlier(flag_falls_at(), earlier(reminder_due(), next_checkpoint(limits)));
  return earlier(earlier(clock, first_move_due()),
                 earlier(dormant_from(limits), expires_at(limits)));
}

proto::RoomView Room::view(const Limits& limits, TimePoint now, WallTime wall_time) const {
  proto::RoomView view{.code = code_, .spectators = static_cast<int>(spectators_.size())};
  for (const Seat seat : both_seats) {
    const auto& taken = seat_state(seat);
    if (!taken) continue;
    auto& occupant = view.occupants[seat];
    occupant = {.name = taken->owner.name, .connected = taken->present(), .bot = taken->owner.bot};
    if (taken->player) {
      occupant->rating = taken->player->rating.rounded();
      occupant->provisional = taken->player->is_provisional(wall_time);
    }
    if (const auto from = claimable_from(seat, limits)) {
      occupant->claim_in = std::max(*from - now, Millis::zero());
    }
  }
  if (state_.end) {
    view.ratings = state_.end->ratings_that_stand();
    view.is_void = state_.end->is_void;
  }
  if (const auto& challenge = state_.challenge) {
    view.challenge = {challenge->opponent->name.text,
                      std::max(challenge->expires_at - now, Millis::zero())};
  }
  return view;
}

StoredRoom Room::stored(TimePoint now, WallTime wall_time) const {
  StoredRoom stored{.id = id_,
                    .code = code_,
                    .is_public = is_public_,
                    .creator = creator_,
                    .game = game().save(),
                    .end = state_.end,
                    .tournament_game = tournament_game_};
  if (const auto& challenge = state_.challenge) {
    stored.challenge = {challenge->opponent->id, wall_time + (challenge->expires_at - now)};
  }
  if (is_slow()) stored.chat = state_.chat.lines();
  if (const auto started_at = game().clock().started_at(); started_at && is_slow()) {
    stored.time_left_at = wall_time - (now - *started_at);
  }
  for (const Seat seat : both_seats) {
    if (seat_state(seat)) stored.owners[seat] = seat_state(seat)->owner;
  }
  return stored;
}

StoredGame Room::stored_game(const GameEnd& end) const {
  const auto player = [this](Seat seat) {
    const Owner& owner = seat_state(seat)->owner;
    return StoredGame::Player{owner.name, game().wins(seat), owner.bot, owner.player};
  };
  return {
      .room = code_,
      .number = game().number(),
      .settings = game().settings(),
      .first = game().first(),
      .moves = game().board().moves(),
      .players = {player(Seat::x), player(Seat::o)},
      .result = game().result(),
      .swapped = game().swapped(),
      .end = end,
      .tournament = tournament_game_ ? std::optional(tournament_game_->tournament) : std::nullopt,
      .winning_cells = game().board().winning_cells()};
}

}  // namespace connectn::server
