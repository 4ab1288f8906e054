#pragma once

#include <array>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/model/limits.hpp"
#include "server/core/world/alert_subscriptions.hpp"
#include "server/core/world/deadline_index.hpp"
#include "server/core/world/handovers.hpp"
#include "server/core/world/lobby.hpp"
#include "server/core/world/room.hpp"
#include "server/core/world/sessions.hpp"
#include "server/core/world/tournament_set.hpp"
#include "server/core/world/undo_log.hpp"

namespace connectn::server {

/// The key is the ban's target.
using Bans = std::map<std::string, StoredBan>;

/// A cause of notifications that has a rate limit of its own.
struct Ringing {
  enum class Cause : std::uint8_t { challenge, test_message, game_news, posted_result };

  Cause cause = Cause::challenge;
  PlayerId player = 0;
  /// The opponent, for a challenge or a result.
  PlayerId other = 0;

  auto operator<=>(const Ringing&) const = default;
};

/// All rooms, sessions, players, tournaments and bans, changed in transactions. Every change goes
/// through `add`, `relocate` or an `edit` function, which first notes in the one undo log how to
/// undo the change. `keep` or `revert` ends the transaction. The indexes (the lobby, deadlines and
/// counts) are derived from the rooms, so they are worked out again and not undone.
class World {
 public:
  explicit World(const Limits& limits);

  /// The open room with this code.
  Room* find(const std::string& code);
  const Room* find(const std::string& code) const { return const_cast<World*>(this)->find(code); }
  /// The oldest open room in which this token holds a seat.
  const Room* find_by_token(const TokenHash& token) const;
  const Room* find_quarantined(const std::string& code) const;
  /// The open rooms in which a player holds a seat or is challenged to take one, oldest first.
  std::vector<Room*> rooms_of(PlayerId player) const;
  std::vector<const Room*> rooms_of(const TokenHash& token) const;
  /// The open rooms, oldest first. This visits every room, so it is not for a player's request.
  std::vector<const Room*> all_rooms() const;
  /// A code is also in use if its room has closed in this transaction, or is quarantined.
  bool uses_code(const std::string& code) const { return rooms_.contains(code); }
  Sessions& sessions() { return sessions_; }
  const Sessions& sessions() const { return sessions_; }
  const Lobby& lobby() const { return lobby_; }
  Roster& roster() { return roster_; }
  const Roster& roster() const { return roster_; }
  TournamentSet& tournaments() { return tournaments_; }
  const TournamentSet& tournaments() const { return tournaments_; }
  Handovers& handovers() { return handovers_; }
  AlertSubscriptions& alerts() { return alerts_; }
  const AlertSubscriptions& alerts() const { return alerts_; }
  /// The names of the past seasons, the oldest first. So their count is the present season's
  /// number.
  const std::vector<std::string>& seasons() const { return seasons_; }
  const Bans& bans() const { return bans_; }
  /// The limit on wrong passwords that all addresses share.
  const TokenBucket& wrong_passwords() const { return wrong_passwords_; }

  Room& add(const StoredRoom& stored, Game&& game, TimePoint now, WallTime wall_time);
  RoomState& edit(Room& room);
  /// Moves a connection, and keeps the rooms' spectators in step. Seats are the caller's job.
  void relocate(ConnectionId id, Location location);
  AddressQuota::Allowance& edit_address_allowance(ConnectionId id);
  Session::Allowance& edit_own_allowance(ConnectionId id);
  Session::Identity& edit_identity(ConnectionId id);
  Bans& edit_bans();
  std::vector<std::string>& edit_seasons();
  TokenBucket& edit_wrong_passwords();
  TokenBucket& edit_ringing(const Ringing& ringing);
  /// Drops the limits on ringing that have nothing to wait off. Call this between transactions.
  void forget_unused_ringing(TimePoint now);

  /// Brings the indexes up to date with the rooms edited since the last call.
  void reindex_edited(TimePoint now);
  /// Every clock that this transaction started at `from` starts at `to` instead, so that nobody is
  /// charged for the time that the commit took.
  void delay_new_clocks(TimePoint from, TimePoint to);
  void keep();
  void revert();

  /// A room may be listed before its true deadline. Editing the room corrects its entry.
  const DeadlineIndex<Room>& room_deadlines() const { return room_deadlines_; }
  bool may_be_due(const Room& room, TimePoint now) const;
  /// The rooms are listed by `Room::evictable_by_anyone_from`.
  const DeadlineIndex<Room>& rooms_evictable_by_anyone() const {
    return rooms_evictable_by_anyone_;
  }

  int room_count(Status status) const { return counts_[std::to_underlying(status)]; }
  int room_count() const { return counts_[0] + counts_[1] + counts_[2]; }

 private:
  void end_transaction();
  void move_session(ConnectionId id, Location location);
  void reindex(Room& room, TimePoint now);
  void reindex_owners(Room& room);
  void recount(Room& room);
  void reindex_quota(Room& room);

  const Limits& limits_;
  UndoLog undo_;
  std::unordered_map<std::string, Room> rooms_;
  Sessions sessions_;
  Roster roster_;
  TournamentSet tournaments_;
  Handovers handovers_{undo_};
  AlertSubscriptions alerts_{undo_};
  std::vector<std::string> seasons_;
  std::map<Ringing, TokenBucket> ringing_;
  Bans bans_;
  TokenBucket wrong_passwords_;

  Lobby lobby_;
  DeadlineIndex<Room> room_deadlines_;
  DeadlineIndex<Room> rooms_evictable_by_anyone_;
  /// The key is the prefix of a seat's token hash, and then the room's id.
  std::map<std::pair<std::uint64_t, RoomId>, const Room*> rooms_by_token_;
  std::map<std::pair<PlayerId, RoomId>, Room*> rooms_by_player_;
  std::array<int, 3> counts_{};
  /// The rooms that have been edited since the last `reindex_edited`.
  std::vector<Room*> to_reindex_;

  /// The rooms that this transaction has edited.
  std::vector<Room*> changed_;
};

}  // namespace connectn::server
