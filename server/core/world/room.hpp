#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/game.hpp"
#include "proto/messages/room_view.hpp"
#include "server/core/model/ids.hpp"
#include "server/core/model/limits.hpp"
#include "server/core/model/stored.hpp"
#include "server/core/world/chat_history.hpp"
#include "server/core/world/roster.hpp"

namespace connectn::server {

/// An alert that did not go to the player's phone, because they seemed to be looking at the game.
struct WithheldAlert {
  proto::AlertKind kind = proto::AlertKind::your_turn;
  /// In real time.
  TimePoint at;
};

/// A seat that has been taken. It stays its owner's whether or not they are connected.
struct SeatState {
  Owner owner;
  /// The owner's registration, or null for a guest or the computer.
  PlayerRef player;
  /// The connection that sits here now, if the owner is connected.
  std::optional<ConnectionId> holder;
  /// A connection has sat here at some time since the server started.
  bool was_held = false;
  TimePoint absent_since;
  /// After a restart, the owner's clock is paused until they are back or this moment has come.
  std::optional<TimePoint> awaited_until;
  TokenBucket chats;
  TokenBucket comings_and_goings;
  std::optional<WithheldAlert> withheld;

  bool present() const { return holder || owner.bot; }
};

struct Challenge {
  PlayerRef opponent;
  TimePoint expires_at;
};

/// The part of a room that the undo log copies before a change, so that a failed commit can put it
/// back. The times in here are game time, which pauses while nothing can be stored.
struct RoomState {
  enum class Lifecycle : std::uint8_t { open, closed, quarantined };

  Game game;
  PerSeat<std::optional<SeatState>> seats;
  /// This is set while the game is over.
  std::optional<GameEnd> end;
  /// This is set while the room waits for the one player who may join it.
  std::optional<Challenge> challenge;
  /// The latest revisions for which the players were alerted: to the turn or the end, and to the
  /// deadline.
  std::optional<std::int64_t> alerted_revision;
  std::optional<std::int64_t> reminded_revision;
  ChatHistory chat;
  /// When somebody last left, or the game last ended: expiry counts from here.
  TimePoint quiet_since;
  /// The revision that the computer has been told to think about.
  std::optional<std::int64_t> bot_task;
  /// In a tournament, the deadline of a first move, and the revision that it was set for.
  TimePoint first_move_due;
  std::optional<std::int64_t> first_move_revision;
  /// The player who made the open offer has left, and the offer's withdrawal has yet to be stored.
  bool offer_lapsed = false;
  /// The room is safe from eviction, but has been empty for so long that it no longer counts
  /// against its creator's limit.
  bool dormant = false;
  Lifecycle lifecycle = Lifecycle::open;
};

/// Two seats, their game and whoever is watching. A room changes only through the World.
class Room {
 public:
  /// Makes a new room, or one that comes back from the store. Either way, nobody is connected.
  Room(const StoredRoom& stored, Game game, const Roster& roster, TimePoint now,
       WallTime wall_time);

  RoomId id() const { return id_; }
  const std::string& code() const { return code_; }
  bool is_public() const { return is_public_; }
  const Address& creator() const { return creator_; }
  const std::optional<TournamentGame>& tournament_game() const { return tournament_game_; }
  const RoomState& state() const { return state_; }
  const Game& game() const { return state_.game; }
  const std::optional<SeatState>& seat_state(Seat seat) const { return state_.seats[seat]; }
  const std::vector<ConnectionId>& spectators() const { return spectators_; }

  bool is_open() const { return state_.lifecycle == RoomState::Lifecycle::open; }
  bool has_player_connected() const;
  bool is_empty() const { return !has_player_connected() && spectators_.empty(); }
  bool is_between_people() const { return game().status() == Status::playing && !has_bot(); }
  /// A game between two people, a challenge or a slow game's invite is never evicted to make space.
  bool is_safe_from_eviction() const {
    return is_between_people() || state_.challenge ||
           (game().status() == Status::waiting && is_slow());
  }
  std::optional<Seat> seat_of(const TokenHash& token) const;
  std::optional<Seat> seat_of(PlayerId player) const;
  /// The registered player who has this seat or is challenged to take it, or else null.
  const StoredPlayer* player_for(Seat seat) const;
  /// The seat that the player has or is challenged to take. It must be one or the other.
  Seat side_of(PlayerId player) const { return seat_of(player).value_or(Seat::o); }
  /// A slow game has days for each move, so its players are not expected to be connected.
  bool is_slow() const { return game().settings().rules.days.has_value(); }
  bool has_bot() const { return seat_state(Seat::o) && seat_state(Seat::o)->owner.bot; }
  /// The game's revision if it is the computer's turn, and otherwise nothing.
  std::optional<std::int64_t> bot_to_move() const;

  /// From when the other player can claim a win because `seat` is away. Nothing if no claim is
  /// possible, as when `seat` is connected.
  std::optional<TimePoint> claimable_from(Seat seat, const Limits& limits) const;
  std::optional<TimePoint> expires_at(const Limits& limits) const;
  /// From when the room may be evicted so that the address which made it can make another.
  std::optional<TimePoint> evictable_from(const Limits& limits) const;
  /// From when a waiting room may be evicted so that anybody can make a room on a full server.
  std::optional<TimePoint> evictable_by_anyone_from(const Limits& limits) const;
  std::optional<TimePoint> dormant_from(const Limits& limits) const;
  /// When the player to move runs out of time. The computer has no such moment: its clock is
  /// charged when its move comes, and only for the search.
  std::optional<TimePoint> flag_falls_at() const;
  /// In a tournament: when the player to move, who has not yet moved, loses by `no_show`.
  std::optional<TimePoint> first_move_due() const;
  /// Whether the seat's owner has come to this game, even if they have gone again.
  bool has_come(Seat seat) const { return seat_state(seat)->was_held || game().has_moved(seat); }
  /// How much time a slow game's player has left when they are reminded of their move.
  Millis reminder_lead() const {
    return Millis(std::chrono::days(game().settings().rules.days.value_or(0))) / 4;
  }
  /// When the player to move in a slow game is reminded, unless that has been done.
  std::optional<TimePoint> reminder_due() const;
  /// When a slow game's time left is next to be stored.
  std::optional<TimePoint> next_checkpoint(const Limits& limits) const;
  /// The next moment at which the room changes by itself.
  std::optional<TimePoint> deadline(const Limits& limits) const;

  proto::RoomView view(const Limits& limits, TimePoint now, WallTime wall_time) const;
  StoredRoom stored(TimePoint now, WallTime wall_time) const;
  /// The room's game as the archive would keep it. Both seats must be taken.
  StoredGame stored_game(const GameEnd& end) const;

  template <typename Visit>
  void for_each_connection(Visit visit) const {
    for (const Seat seat : both_seats) {
      if (seat_state(seat) && seat_state(seat)->holder) visit(*seat_state(seat)->holder);
    }
    for (const ConnectionId spectator : spectators_) visit(spectator);
  }

 private:
  friend class World;

  /// The keys under which the World's indexes list this room, so that the entries can be found
  /// again when the room changes.
  struct IndexKeys {
    std::optional<TimePoint> deadline;
    std::optional<Status> counted;
    std::optional<Status> listed;
    PerSeat<std::optional<std::uint64_t>> tokens;
    PerSeat<std::optional<PlayerId>> players;
    std::optional<TimePoint> evictable_from;
    std::optional<TimePoint> evictable_by_anyone_from;
    bool counts_against_quota = false;
    bool is_in_undo_log = false;
  };

  RoomState state_;
  IndexKeys index_keys_;
  RoomId id_;
  std::string code_;
  bool is_public_;
  std::vector<ConnectionId> spectators_;
  Address creator_;
  std::optional<TournamentGame> tournament_game_;
};

struct SeatRef {
  Room& room;
  Seat seat;
};

}  // namespace connectn::server
