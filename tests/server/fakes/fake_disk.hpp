#pragma once

#include <functional>
#include <map>
#include <set>

#include "server/service/store.hpp"

namespace connectn::test {

/// The plainest possible Store, which fails on demand. It is also the model that the SQLite
/// store is held against.
class FakeDisk final : public server::Store {
 public:
  server::OpenRooms load() override;
  void commit(const server::Changes& changes) override;
  void probe() override;
  std::optional<server::StoredGame> find_game(const std::string& room,
                                              std::optional<int> number) override;
  bool has_games(const std::string& room) override { return find_game(room, {}).has_value(); }
  bool prune(std::chrono::days /*age*/) override { return false; }

  const std::map<server::RoomId, server::StoredRoom>& rooms() const { return rooms_; }
  const server::StoredRoom* room(const std::string& code) const;
  const std::map<std::pair<std::string, int>, server::StoredGame>& games() const { return games_; }
  bool was_closed(const std::string& code) const { return closed_.contains(code); }
  int commits() const { return commits_; }

  bool writes_fail = false;
  bool reads_fail = false;
  /// A commit that rewrites this room finds it corrupt.
  std::string corrupt_room;
  /// Called in each commit that is going to work: before it takes effect, and after.
  std::function<void()> before_commit;
  std::function<void(const server::Changes&)> after_commit;

 private:
  std::map<server::RoomId, server::StoredRoom> rooms_;
  std::map<std::pair<std::string, int>, server::StoredGame> games_;
  std::set<std::string> closed_;
  server::RoomId last_id_ = 0;
  int commits_ = 0;
};

}  // namespace connectn::test
