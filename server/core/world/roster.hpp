#pragma once

#include <memory>
#include <span>
#include <unordered_map>
#include <vector>

#include "server/core/model/lookup.hpp"
#include "server/core/world/undo_log.hpp"

namespace connectn::server {

/// A player stays in memory for as long as anything holds a PlayerRef to them.
using PlayerRef = std::shared_ptr<const StoredPlayer>;

/// The registered players who are in use. Every change to a player is made here, so a copy in here
/// is never older than the store's.
class Roster {
 public:
  explicit Roster(UndoLog& undo) : undo_(undo) {}

  /// Takes in a player who was read from the store, unless the roster has a copy already.
  PlayerRef load(const StoredPlayer& stored);
  /// The player must be in the roster.
  PlayerRef at(PlayerId id) const { return players_.at(id); }

  /// These two give the players that the store found, corrected by what this transaction has
  /// changed. For example, they find a player who registered earlier in the same turn.
  PlayerRef by_key(const Lookup& lookup);
  std::vector<PlayerRef> namesakes(const Lookup& lookup, const PlayerName& name);

  PlayerRef add(const StoredPlayer& player);
  StoredPlayer& edit(PlayerId id);
  /// Does to the players in memory what filing a season does to those in the store.
  void start_all_afresh();
  void end_transaction() { edited_.clear(); }

  /// Drops the players to whom nothing refers. Call this between transactions.
  void forget_unused();
  std::size_t size() const { return players_.size(); }

 private:
  template <typename Matches>
  std::vector<PlayerRef> current(std::span<const StoredPlayer> stored, Matches matches);

  UndoLog& undo_;
  std::unordered_map<PlayerId, std::shared_ptr<StoredPlayer>> players_;
  /// The players that this transaction has added or changed, of which the store knows nothing yet.
  std::vector<PlayerRef> edited_;
};

}  // namespace connectn::server
