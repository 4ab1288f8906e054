#include "server/core/roster.hpp"

namespace connectn::server {

PlayerRef Roster::remember(const StoredPlayer& stored) {
  auto& player = players_[stored.id];
  if (!player) player = std::make_shared<StoredPlayer>(stored);
  return player;
}

template <typename Matches>
PlayerRef Roster::current(const std::optional<StoredPlayer>& stored, Matches matches) {
  for (const PlayerRef& player : edited_) {
    if (!player->removed && matches(*player)) return player;
  }
  PlayerRef player = stored ? remember(*stored) : nullptr;
  return player && !player->removed && matches(*player) ? player : nullptr;
}

PlayerRef Roster::by_key(const PlayerLookup& lookup) {
  return current(lookup.by_key,
                 [&](const StoredPlayer& player) { return player.key == lookup.query.key; });
}

PlayerRef Roster::by_name(const PlayerLookup& lookup) {
  const PlayerName& name = lookup.query.name.value();
  return current(lookup.by_name, [&](const StoredPlayer& player) {
    return player.name.skeleton == name.skeleton || player.name.text == name.text;
  });
}

PlayerRef Roster::add(StoredPlayer player) {
  // Backed up as removed, which is what reverting leaves.
  player.removed = true;
  PlayerRef added = remember(player);
  edit(player.id).removed = false;
  return added;
}

StoredPlayer& Roster::edit(PlayerId id) {
  const auto& player = players_.at(id);
  edited_.push_back(player);
  undo_.save(*player);
  return *player;
}

void Roster::keep() {
  undo_.keep();
  edited_.clear();
}

void Roster::revert() {
  undo_.revert();
  edited_.clear();
}

void Roster::forget_unused() {
  std::erase_if(players_, [](const auto& entry) { return entry.second.use_count() == 1; });
}

}  // namespace connectn::server
