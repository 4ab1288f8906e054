#include "server/core/room.hpp"

#include <algorithm>

namespace connectn::server {
namespace {

std::optional<TimePoint> earlier(std::optional<TimePoint> a, std::optional<TimePoint> b) {
  return a && b ? std::min(a, b) : std::max(a, b);
}

}  // namespace

Room::Room(const StoredRoom& stored, Game game, TimePoint now)
    : state_{.game = std::move(game), .quiet_since = now},
      id_(stored.id),
      code_(stored.code),
      is_public_(stored.is_public),
      creator_(stored.creator) {
  for (const Seat seat : both_seats) {
    if (const auto& owner = stored.owners[seat]) {
      state_.seats[seat] = SeatState{.owner = *owner, .absent_since = now};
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

std::optional<std::int64_t> Room::bot_to_move() const {
  const bool to_move =
      is_open() && has_bot() && game().status() == Status::playing && game().turn() == Seat::o;
  return to_move ? std::optional(game().revision()) : std::nullopt;
}

std::optional<TimePoint> Room::claimable_from(Seat seat, const Limits& limits) const {
  if (game().status() != Status::playing || seat_state(seat)->present()) return std::nullopt;
  if (!game().both_have_moved() || has_bot()) return std::nullopt;
  return seat_state(seat)->absent_since + limits.claim_after;
}

std::optional<TimePoint> Room::expires_at(const Limits& limits) const {
  if (!is_empty()) return std::nullopt;
  switch (game().status()) {
    case Status::waiting: return state_.quiet_since + limits.empty_waiting_room;
    case Status::playing: return state_.quiet_since + limits.empty_playing_room;
    case Status::over: break;
  }
  return state_.quiet_since + limits.empty_finished_room;
}

std::optional<TimePoint> Room::spare_from(const Limits& limits) const {
  if (!is_open() || !is_empty() || is_between_people()) return std::nullopt;
  const bool is_waiting = game().status() == Status::waiting;
  return state_.quiet_since + (is_waiting ? limits.spare_waiting_room : Millis::zero());
}

std::optional<TimePoint> Room::dormant_from(const Limits& limits) const {
  if (state_.dormant || !is_empty() || !is_between_people()) return std::nullopt;
  return state_.quiet_since + limits.dormant_game;
}

std::optional<TimePoint> Room::flag_falls_at() const {
  return bot_to_move() ? std::nullopt : game().clock().flag_falls_at();
}

std::optional<TimePoint> Room::deadline(const Limits& limits) const {
  if (!is_open()) return std::nullopt;
  if (state_.offer_lapsed || state_.bot_task != bot_to_move()) return TimePoint::min();
  const auto clock = game().clock_held()
                         ? seat_state(game().turn())->awaited_until.value_or(TimePoint::min())
                         : flag_falls_at();
  return earlier(earlier(clock, dormant_from(limits)), expires_at(limits));
}

proto::RoomView Room::view(const Limits& limits, TimePoint now) const {
  proto::RoomView view{.code = code_, .spectators = static_cast<int>(spectators_.size())};
  for (const Seat seat : both_seats) {
    const auto& taken = seat_state(seat);
    if (!taken) continue;
    auto& occupant = view.occupants[seat];
    occupant = {.name = taken->owner.name, .connected = taken->present(), .bot = taken->owner.bot};
    if (const auto from = claimable_from(seat, limits)) {
      occupant->claim_in = std::max(*from - now, Millis::zero());
    }
  }
  return view;
}

StoredRoom Room::stored() const {
  StoredRoom stored{.id = id_,
                    .code = code_,
                    .is_public = is_public_,
                    .creator = creator_,
                    .game = game().save()};
  for (const Seat seat : both_seats) {
    if (seat_state(seat)) stored.owners[seat] = seat_state(seat)->owner;
  }
  return stored;
}

StoredGame Room::stored_game() const {
  const auto player = [this](Seat seat) {
    const Owner& owner = seat_state(seat)->owner;
    return StoredGame::Player{owner.name, game().wins(seat), owner.bot};
  };
  return {.room = code_,
          .number = game().number(),
          .shape = game().settings().shape,
          .first = game().first(),
          .moves = game().board().moves(),
          .players = {player(Seat::x), player(Seat::o)},
          .result = game().result()};
}

}  // namespace connectn::server
