#include "server/core/world/roster.hpp"

#include <algorithm>

namespace connectn::server {

PlayerRef Roster::load(const StoredPlayer& stored) {
  auto& player = players_[stored.id];
  if (!player) player = std::make_shared<StoredPlayer>(stored);
  return player;
}

template <typename Matches>
std::vector<PlayerRef> Roster::current(std::span<const StoredPlayer> stored, Matches matches) {
  std::vector<PlayerRef> found;
  const auto consider = [&](const PlayerRef& player) {
    if (!player->removed && matches(*player) && std::ranges::count(found, player) == 0) {
      found.push_back(player);
    }
  };
  for (const StoredPlayer& player : stored) consider(load(player));
  for (const PlayerRef& player : edited_) consider(player);
  return found;
}

PlayerRef Roster::by_key(const Lookup& lookup) {
  std::span<const StoredPlayer> stored;
  if (lookup.by_key) stored = {&*lookup.by_key, 1};
  const auto found =
      current(stored, [&](const StoredPlayer& player) { return player.key == lookup.query.key; });
  return found.empty() ? nullptr : found.front();
}

std::vector<PlayerRef> Roster::namesakes(const Lookup& lookup, const PlayerName& name) {
  return current(lookup.namesakes,
                 [&](const StoredPlayer& player) { return player.name.resembles(name); });
}

PlayerRef Roster::add(const StoredPlayer& player) {
  undo_.on_revert([this, id = player.id] { players_.erase(id); });
  return edited_.emplace_back(load(player));
}

StoredPlayer& Roster::edit(PlayerId id) {
  const auto& player = players_.at(id);
  edited_.push_back(player);
  undo_.save(*player);
  return *player;
}

void Roster::start_all_afresh() {
  for (const auto& [id, player] : players_) edit(id).start_afresh();
}

void Roster::forget_unused() {
  std::erase_if(players_, [](const auto& entry) { return entry.second.use_count() == 1; });
}

}  // namespace connectn::server
