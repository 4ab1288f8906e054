#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "server/service/store.hpp"

namespace connectn::test {

/// The plainest possible Store, which fails on demand. It is also the model that the SQLite
/// store is held against.
class FakeDisk final : public server::Store {
 public:
  server::StartupState load() override;
  server::ServerIdentity identity() override { return {.id = "5e17e51d5e17e51d5e17e51d5e17e51d"}; }
  void commit(const server::Changes& changes) override;
  void probe() override;
  void checkpoint() override { ++checkpoints_; }
  std::optional<server::StoredGame> find_game(const std::string& room,
                                              std::optional<int> number) override;
  bool has_games(const std::string& room) override { return find_game(room, {}).has_value(); }
  server::GamePage find_games(const server::GamesQuery& query) override;
  std::optional<server::StoredPlayer> find_player(const server::TokenHash& key) override;
  std::vector<server::StoredPlayer> find_namesakes(const server::PlayerName& name) override;
  bool uses_any_code(std::span<const std::string> codes) override {
    return std::ranges::any_of(
        codes, [this](const std::string& code) { return has_games(code) || has_tournament(code); });
  }
  bool has_tournament(const std::string& code) {
    return !find_tournaments(code).tournaments.empty();
  }
  server::FoundTournaments find_tournaments(const server::TournamentKey& key) override;
  server::StoredPlayer player(server::PlayerId id) override { return players_.at(id); }
  std::vector<proto::RatedPlayer> best_players(const server::LeaderboardQuery& query) override;
  bool tidy(WallTime /*now*/, std::chrono::days /*keep*/) override { return false; }

  const std::map<server::RoomId, server::StoredRoom>& rooms() const { return rooms_; }
  const server::StoredRoom* room(const std::string& code) const;
  const std::map<std::pair<std::string, int>, server::StoredGame>& games() const { return games_; }
  const std::map<server::PlayerId, server::StoredPlayer>& players() const { return players_; }
  const std::map<server::TournamentId, server::WholeTournament>& tournaments() const {
    return tournaments_;
  }
  const std::vector<std::string>& seasons() const { return seasons_; }
  bool was_closed(const std::string& code) const { return closed_.contains(code); }
  int commits() const { return commits_; }
  int checkpoints() const { return checkpoints_; }

  bool writes_fail = false;
  bool reads_fail = false;
  /// A commit that rewrites this room finds it corrupt.
  std::string corrupt_room;
  /// Called in each commit that is going to work: before it takes effect, and after.
  std::function<void()> before_commit;
  std::function<void(const server::Changes&)> after_commit;

 private:
  void before_read() const;
  void apply_to_tournaments(const server::Changes& changes);
  void apply_repairs(const server::Changes& changes);

  std::map<server::RoomId, server::StoredRoom> rooms_;
  std::map<std::pair<std::string, int>, server::StoredGame> games_;
  /// The keys of `games_`, oldest first.
  std::vector<std::pair<std::string, int>> order_of_games_;
  std::map<server::PlayerId, server::StoredPlayer> players_;
  std::map<std::string, server::StoredBan> bans_;
  std::map<server::TournamentId, server::WholeTournament> tournaments_;
  server::TournamentId last_tournament_id_ = 0;
  std::vector<std::string> seasons_;
  /// Each past season's players as they were when it ended, and that moment.
  std::vector<std::pair<std::map<server::PlayerId, server::StoredPlayer>, WallTime>> filed_;
  std::set<std::string> closed_;
  server::RoomId last_id_ = 0;
  int commits_ = 0;
  int checkpoints_ = 0;
};

}  // namespace connectn::test
