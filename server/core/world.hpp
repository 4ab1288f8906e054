#pragma once

#include <array>
#include <map>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/limits.hpp"
#include "server/core/lobby.hpp"
#include "server/core/room.hpp"
#include "server/core/sessions.hpp"

namespace connectn::server {

/// All rooms and sessions, changed in transactions. Every change goes through `add`, `edit`,
/// `place` or `allowance`, which note how to undo it; `keep` or `revert` ends the transaction.
/// The indexes (lobby, deadlines, counts) are derived from the rooms, so they need no undoing.
class World {
 public:
  explicit World(const Limits& limits) : limits_(limits) {}

  /// The open room with this code.
  Room* find(const std::string& code);
  const Room* find(const std::string& code) const { return const_cast<World*>(this)->find(code); }
  const Room* find_set_aside(const std::string& code) const;
  /// Also true of rooms that have closed in this transaction, or are set aside.
  bool uses_code(const std::string& code) const { return rooms_.contains(code); }
  Sessions& sessions() { return sessions_; }
  const Sessions& sessions() const { return sessions_; }
  const Lobby& lobby() const { return lobby_; }

  Room& add(const StoredRoom& stored, Game&& game, TimePoint now);
  RoomState& edit(Room& room);
  /// Moves a connection, and keeps the rooms' spectators in step. Chairs are the caller's job.
  void place(ConnectionId id, Place place);
  Account::Allowance& allowance(ConnectionId id);

  /// Brings the indexes up to date with the rooms edited since the last call.
  void refile_edited(TimePoint now);
  void keep();
  void revert();

  /// Rooms that may have a deadline at or before `now`. Editing one finds out.
  std::vector<std::string> due(TimePoint now, std::size_t most) const;
  bool may_be_due(const Room& room, TimePoint now) const;
  std::optional<TimePoint> next_deadline() const;
  std::vector<std::string> rooms_with_running_clocks() const;

  int room_count(Status status) const { return counts_[std::to_underlying(status)]; }
  int room_count() const { return counts_[0] + counts_[1] + counts_[2]; }

 private:
  struct Backup {
    Room* room = nullptr;
    RoomState state;
  };

  void move_session(ConnectionId id, Place place);
  void refile(Room& room, TimePoint now);
  void refile_deadline(Room& room, TimePoint now);
  void recount(Room& room);

  const Limits& limits_;
  std::unordered_map<std::string, Room> rooms_;
  Sessions sessions_;

  Lobby lobby_;
  std::map<std::pair<TimePoint, RoomId>, Room*> deadlines_;
  std::array<int, 3> counts_{};
  std::vector<Room*> edited_;

  /// Only the first `backup_count_` are in use. The rest keep their memory for the next turn.
  std::vector<Backup> backups_;
  std::size_t backup_count_ = 0;
  std::vector<std::pair<ConnectionId, Place>> former_places_;
  std::vector<std::pair<Account*, Account::Allowance>> former_allowances_;
};

}  // namespace connectn::server
