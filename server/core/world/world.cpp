#include "server/core/world/world.hpp"

#include <algorithm>
#include <cassert>

namespace connectn::server {
namespace {

/// Lists a room under `key`, in place of the key that it is `listed` under now.
template <typename Key>
void relist(auto& index, Room& room, std::optional<Key>& listed, std::optional<Key> key) {
  const auto former = std::exchange(listed, key);
  if (former == key) return;
  if (former) index.erase({*former, room.id()});
  if (key) index.emplace(std::pair(*key, room.id()), &room);
}

}  // namespace

World::World(const Limits& limits) : limits_(limits), roster_(undo_), tournaments_(limits, undo_) {
  undo_.keep_spare_copies<RoomState>(limits.spare_undo_copies);
  undo_.keep_spare_copies<AddressQuota::Allowance>(limits.spare_undo_copies);
}

Room* World::find(const std::string& code) {
  const auto found = rooms_.find(code);
  return found != rooms_.end() && found->second.is_open() ? &found->second : nullptr;
}

const Room* World::find_by_token(const TokenHash& token) const {
  const std::vector<const Room*> rooms = rooms_of(token);
  return rooms.empty() ? nullptr : rooms.front();
}

const Room* World::find_quarantined(const std::string& code) const {
  const auto found = rooms_.find(code);
  const bool is =
      found != rooms_.end() && found->second.state().lifecycle == RoomState::Lifecycle::quarantined;
  return is ? &found->second : nullptr;
}

std::vector<Room*> World::rooms_of(PlayerId player) const {
  std::vector<Room*> rooms;
  const auto end = rooms_by_player_.lower_bound({player + 1, 0});
  for (auto entry = rooms_by_player_.lower_bound({player, 0}); entry != end; ++entry) {
    rooms.push_back(entry->second);
  }
  return rooms;
}

std::vector<const Room*> World::rooms_of(const TokenHash& token) const {
  std::vector<const Room*> rooms;
  const std::uint64_t prefix = token.prefix();
  for (auto entry = rooms_by_token_.lower_bound({prefix, 0});
       entry != rooms_by_token_.end() && entry->first.first == prefix; ++entry) {
    if (entry->second->seat_of(token)) rooms.push_back(entry->second);
  }
  return rooms;
}

std::vector<const Room*> World::all_rooms() const {
  std::vector<const Room*> rooms;
  for (const auto& [code, room] : rooms_) {
    if (room.is_open()) rooms.push_back(&room);
  }
  std::ranges::sort(rooms, {}, &Room::id);
  return rooms;
}

Room& World::add(const StoredRoom& stored, Game&& game, TimePoint now, WallTime wall_time) {
  assert(!uses_code(stored.code));
  Room& room = rooms_.try_emplace(stored.code, stored, std::move(game), roster_, now, wall_time)
                   .first->second;
  // The undo log's copy says that the room is closed, so reverting removes the room.
  room.state_.lifecycle = RoomState::Lifecycle::closed;
  edit(room).lifecycle = RoomState::Lifecycle::open;
  return room;
}

RoomState& World::edit(Room& room) {
  if (!room.index_keys_.is_in_undo_log) {
    changed_.push_back(&room);
    undo_.save(room.state_, [this, &room](RoomState& former) {
      std::swap(room.state_, former);
      reindex(room, TimePoint::min());
    });
    room.index_keys_.is_in_undo_log = true;
  }
  if (to_reindex_.empty() || to_reindex_.back() != &room) to_reindex_.push_back(&room);
  return room.state_;
}

void World::relocate(ConnectionId id, Location location) {
  const Location former = sessions_[id].location;
  if (former.room != nullptr) edit(*former.room);
  if (location.room != nullptr) edit(*location.room);
  undo_.save(former, [this, id](Location saved) { move_session(id, saved); });
  move_session(id, location);
}

AddressQuota::Allowance& World::edit_address_allowance(ConnectionId id) {
  AddressQuota& quota = sessions_[id].quota->second;
  undo_.save(quota.allowance);
  return quota.allowance;
}

Session::Allowance& World::edit_own_allowance(ConnectionId id) {
  undo_.save(sessions_[id].allowance);
  return sessions_[id].allowance;
}

Session::Identity& World::edit_identity(ConnectionId id) {
  undo_.save(sessions_[id].identity);
  return sessions_[id].identity;
}

Bans& World::edit_bans() {
  undo_.save(bans_);
  return bans_;
}

TokenBucket& World::edit_wrong_passwords() {
  undo_.save(wrong_passwords_);
  return wrong_passwords_;
}

std::vector<std::string>& World::edit_seasons() {
  undo_.save(seasons_);
  return seasons_;
}

TokenBucket& World::edit_ringing(const Ringing& ringing) {
  TokenBucket& bucket = ringing_[ringing];
  undo_.save(bucket);
  return bucket;
}

void World::forget_unused_ringing(TimePoint now) {
  std::erase_if(ringing_, [now](const auto& entry) { return entry.second.full(now); });
}

void World::reindex_edited(TimePoint now) {
  for (Room* room : to_reindex_) reindex(*room, now);
  to_reindex_.clear();
  tournaments_.reindex_edited(now);
}

void World::delay_new_clocks(TimePoint from, TimePoint to) {
  for (Room* room : changed_) {
    Game& game = room->state_.game;
    if (game.clock().started_at() == from) game.delay_clock(to);
  }
}

void World::keep() {
  assert(to_reindex_.empty());
  undo_.keep();
  end_transaction();
}

void World::revert() {
  undo_.revert();
  end_transaction();
}

void World::end_transaction() {
  for (Room* room : changed_) {
    room->index_keys_.is_in_undo_log = false;
    if (room->state_.lifecycle == RoomState::Lifecycle::closed)
      rooms_.erase(rooms_.find(room->code_));
  }
  changed_.clear();
  to_reindex_.clear();
  roster_.end_transaction();
  tournaments_.end_transaction();
}

bool World::may_be_due(const Room& room, TimePoint now) const {
  return room.index_keys_.deadline && *room.index_keys_.deadline <= now;
}

void World::move_session(ConnectionId id, Location location) {
  Session& session = sessions_[id];
  if (session.location.watching()) {
    auto& spectators = session.location.room->spectators_;
    spectators[session.spectator_index] = spectators.back();
    sessions_[spectators.back()].spectator_index = session.spectator_index;
    spectators.pop_back();
  }
  session.location = {};
  if (location.watching()) {
    session.spectator_index = location.room->spectators_.size();
    location.room->spectators_.push_back(id);
  }
  session.location = location;
}

void World::reindex(Room& room, TimePoint now) {
  room_deadlines_.update(room, room.index_keys_.deadline, room.deadline(limits_), now);
  reindex_owners(room);
  recount(room);
  reindex_quota(room);
  if (!room.is_public()) return;
  const bool is_slow_seek = room.is_slow() && room.game().status() == Status::waiting;
  const auto listed =
      room.has_player_connected() || is_slow_seek ? room.index_keys_.counted : std::nullopt;
  lobby_.update(room, room.index_keys_.listed, listed);
  room.index_keys_.listed = listed;
}

void World::reindex_owners(Room& room) {
  for (const Seat seat : both_seats) {
    std::optional<std::uint64_t> token;
    std::optional<PlayerId> player;
    if (const auto& taken = room.seat_state(seat); taken && room.is_open()) {
      if (taken->owner.token) token = taken->owner.token->prefix();
      player = taken->owner.player;
    } else if (room.state().challenge && room.is_open()) {
      player = room.state().challenge->opponent->id;
    }
    relist(rooms_by_token_, room, room.index_keys_.tokens[seat], token);
    relist(rooms_by_player_, room, room.index_keys_.players[seat], player);
  }
}

void World::recount(Room& room) {
  const auto status = room.is_open() ? std::optional(room.game().status()) : std::nullopt;
  const auto former = std::exchange(room.index_keys_.counted, status);
  if (former == status) return;
  if (former) --counts_[std::to_underlying(*former)];
  if (status) ++counts_[std::to_underlying(*status)];
  if (!former || !status) sessions_.quota(room.creator()).rooms += status ? 1 : -1;
}

void World::reindex_quota(Room& room) {
  Room::IndexKeys& keys = room.index_keys_;
  const bool counts = room.is_open() && !room.state().dormant;
  const auto evictable_from = room.evictable_from(limits_);
  if (counts == keys.counts_against_quota && evictable_from == keys.evictable_from) return;
  AddressQuota& quota = sessions_.quota(room.creator());
  if (std::exchange(keys.counts_against_quota, counts) != counts)
    quota.counted_rooms += counts ? 1 : -1;
  quota.evictable_rooms.update(room, keys.evictable_from, evictable_from, TimePoint::max());
  rooms_evictable_by_anyone_.update(room, keys.evictable_by_anyone_from,
                                    room.evictable_by_anyone_from(limits_), TimePoint::max());
}

}  // namespace connectn::server
