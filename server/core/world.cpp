#include "server/core/world.hpp"

#include <cassert>
#include <ranges>
#include <span>

namespace connectn::server {

Room* World::find(const std::string& code) {
  const auto found = rooms_.find(code);
  return found != rooms_.end() && found->second.is_open() ? &found->second : nullptr;
}

const Room* World::find_set_aside(const std::string& code) const {
  const auto found = rooms_.find(code);
  const bool is = found != rooms_.end() && found->second.state().life == RoomState::Life::set_aside;
  return is ? &found->second : nullptr;
}

Room& World::add(const StoredRoom& stored, Game&& game, TimePoint now) {
  assert(!uses_code(stored.code));
  Room& room = rooms_.try_emplace(stored.code, stored, std::move(game), now).first->second;
  // Backed up as closed, so that reverting removes it.
  room.state_.life = RoomState::Life::closed;
  edit(room).life = RoomState::Life::open;
  return room;
}

RoomState& World::edit(Room& room) {
  if (!room.filing_.backed_up) {
    if (backup_count_ == backups_.size()) backups_.emplace_back();
    backups_[backup_count_].room = &room;
    backups_[backup_count_].state = room.state_;
    ++backup_count_;
    room.filing_.backed_up = true;
  }
  if (edited_.empty() || edited_.back() != &room) edited_.push_back(&room);
  return room.state_;
}

void World::place(ConnectionId id, Place place) {
  const Place former = sessions_[id].place;
  if (former.room != nullptr) edit(*former.room);
  if (place.room != nullptr) edit(*place.room);
  former_places_.emplace_back(id, former);
  move_session(id, place);
}

Account::Allowance& World::allowance(ConnectionId id) {
  Account& account = sessions_[id].account->second;
  former_allowances_.emplace_back(&account, account.allowance);
  return account.allowance;
}

void World::refile_edited(TimePoint now) {
  for (Room* room : edited_) refile(*room, now);
  edited_.clear();
}

void World::keep() {
  assert(edited_.empty());
  for (const Backup& backup : std::span(backups_).first(backup_count_)) {
    Room& room = *backup.room;
    room.filing_.backed_up = false;
    if (room.state_.life == RoomState::Life::closed) rooms_.erase(rooms_.find(room.code_));
  }
  backup_count_ = 0;
  if (backups_.size() > limits_.spare_backups) backups_.resize(limits_.spare_backups);
  former_places_.clear();
  former_allowances_.clear();
}

void World::revert() {
  for (const auto& [id, place] : std::views::reverse(former_places_)) move_session(id, place);
  for (const auto& [account, allowance] : std::views::reverse(former_allowances_)) {
    account->allowance = allowance;
  }
  for (Backup& backup : std::span(backups_).first(backup_count_)) {
    std::swap(backup.room->state_, backup.state);
    refile(*backup.room, TimePoint::min());
  }
  edited_.clear();
  keep();
}

std::vector<std::string> World::due(TimePoint now, std::size_t most) const {
  std::vector<std::string> codes;
  for (const auto& [when, room] : deadlines_) {
    if (when.first > now || codes.size() == most) break;
    codes.push_back(room->code());
  }
  return codes;
}

bool World::may_be_due(const Room& room, TimePoint now) const {
  return room.filing_.deadline && *room.filing_.deadline <= now;
}

std::optional<TimePoint> World::next_deadline() const {
  if (deadlines_.empty()) return std::nullopt;
  return deadlines_.begin()->first.first;
}

std::vector<std::string> World::rooms_with_running_clocks() const {
  std::vector<std::string> codes;
  for (const auto& [when, room] : deadlines_) {
    if (room->game().clock().running()) codes.push_back(room->code());
  }
  return codes;
}

void World::move_session(ConnectionId id, Place place) {
  Session& session = sessions_[id];
  if (session.place.watching()) {
    auto& spectators = session.place.room->spectators_;
    spectators[session.spectator_index] = spectators.back();
    sessions_[spectators.back()].spectator_index = session.spectator_index;
    spectators.pop_back();
  }
  session.place = {};
  if (place.watching()) {
    session.spectator_index = place.room->spectators_.size();
    place.room->spectators_.push_back(id);
  }
  session.place = place;
}

void World::refile(Room& room, TimePoint now) {
  refile_deadline(room, now);
  recount(room);
  if (!room.is_public()) return;
  const auto listed = room.has_player_connected() ? room.filing_.counted : std::nullopt;
  lobby_.update(room, room.filing_.listed, listed);
  room.filing_.listed = listed;
}

/// A deadline that moves later stays filed where it was, and is looked at again when that moment
/// comes. Most moves therefore leave the index alone.
void World::refile_deadline(Room& room, TimePoint now) {
  const auto deadline = room.deadline(limits_);
  auto& filed = room.filing_.deadline;
  if (filed && deadline && *filed > now && *filed <= *deadline) return;
  if (filed) deadlines_.erase({*filed, room.id()});
  filed.reset();
  if (deadline) deadlines_.emplace(std::pair(*deadline, room.id()), &room);
  filed = deadline;
}

void World::recount(Room& room) {
  const auto status = room.is_open() ? std::optional(room.game().status()) : std::nullopt;
  const auto former = std::exchange(room.filing_.counted, status);
  if (former == status) return;
  if (former) --counts_[std::to_underlying(*former)];
  if (status) ++counts_[std::to_underlying(*status)];
  if (!former || !status) sessions_.account(room.creator()).rooms += status ? 1 : -1;
}

}  // namespace connectn::server
