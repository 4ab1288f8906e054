#include "tests/server/fakes/fake_disk.hpp"

#include <ranges>

namespace connectn::test {

server::OpenRooms FakeDisk::load() {
  server::OpenRooms open{.last_id = last_id_};
  for (const auto& [id, room] : rooms_) open.rooms.push_back(room);
  return open;
}

void FakeDisk::commit(const server::Changes& changes) {
  probe();
  for (const auto& room : changes.rooms) {
    if (room.code == corrupt_room) throw server::Corruption("a fake bad page");
  }
  if (before_commit) before_commit();
  for (const auto& room : changes.rooms) {
    rooms_[room.id] = room;
    last_id_ = std::max(last_id_, room.id);
  }
  for (const auto& move : changes.moves) rooms_.at(move.room).catch_up(move);
  for (const auto& game : changes.games) games_.emplace(std::pair(game.room, game.number), game);
  for (const auto& room : changes.closed) {
    rooms_.erase(room.id);
    closed_.insert(room.code);
    std::erase_if(games_, [&](const auto& entry) {
      return entry.second.room == room.code && entry.second.moves.empty();
    });
  }
  ++commits_;
  if (after_commit) after_commit(changes);
}

void FakeDisk::probe() {
  if (writes_fail) throw server::StoreError("the fake disk is full");
}

std::optional<server::StoredGame> FakeDisk::find_game(const std::string& room,
                                                      std::optional<int> number) {
  if (reads_fail) throw server::StoreError("the fake disk is unreadable");
  std::optional<server::StoredGame> found;
  for (const auto& [key, game] : games_) {
    if (key.first == room && number.value_or(key.second) == key.second) found = game;
  }
  return found;
}

const server::StoredRoom* FakeDisk::room(const std::string& code) const {
  for (const auto& [id, room] : rooms_) {
    if (room.code == code) return &room;
  }
  return nullptr;
}

}  // namespace connectn::test
