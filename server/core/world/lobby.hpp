#pragma once

#include <map>
#include <utility>
#include <vector>

#include "server/core/world/room.hpp"

namespace connectn::server {

/// The public rooms that have a player connected or seek a slow game, filed so that `list` and
/// `match` never scan.
class Lobby {
 public:
  /// Moves a room from the status under which it was listed to the one under which it now is.
  void update(Room& room, std::optional<Status> was, std::optional<Status> is);

  /// The oldest waiting room with these settings, passing over those of one player.
  Room* oldest_waiting(const Settings& settings, std::optional<PlayerId> except) const;
  /// Waiting rooms first, and older before newer.
  std::vector<const Room*> first(std::size_t most) const;
  std::size_t size() const { return by_status_.size(); }

 private:
  std::map<std::pair<Status, RoomId>, Room*> by_status_;
  std::map<std::pair<Settings, RoomId>, Room*> waiting_;
};

}  // namespace connectn::server
