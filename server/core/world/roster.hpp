#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "server/core/model/lookup.hpp"
#include "server/core/world/undo_log.hpp"

namespace connectn::server {

/// Holding one keeps the player in memory.
using PlayerRef = std::shared_ptr<const StoredPlayer>;

/// The registered players who are in use. Every change to a player is made here, so a copy in here
/// is never older than the store's.
class Roster {
 public:
  explicit Roster(UndoLog& undo) : undo_(undo) {}

  /// Takes in what the store has, unless there is a copy already.
  PlayerRef remember(const StoredPlayer& stored);
  /// One who is in use.
  PlayerRef at(PlayerId id) const { return players_.at(id); }

  /// These two give what the store found, corrected by what this transaction has done.
  PlayerRef by_key(const Lookup& lookup);
  std::vector<PlayerRef> namesakes(const Lookup& lookup);

  PlayerRef add(const StoredPlayer& player);
  StoredPlayer& edit(PlayerId id);
  void end_transaction() { edited_.clear(); }

  /// Call it between transactions.
  void forget_unused();
  std::size_t size() const { return players_.size(); }

 private:
  template <typename Matches>
  std::vector<PlayerRef> current(std::span<const StoredPlayer> stored, Matches matches);

  UndoLog& undo_;
  std::unordered_map<PlayerId, std::shared_ptr<StoredPlayer>> players_;
  std::vector<PlayerRef> edited_;
};

}  // namespace connectn::server
