#pragma once

#include <cstdint>

#include "tests/server/fakes/fake_disk.hpp"

namespace connectn::test {

/// A bug to plant, to show that the simulation would catch it.
enum class Plant : std::uint8_t {
  nothing,
  reply_before_commit,
  ignore_failed_commit,
  result_without_ratings,
  result_without_points,
  challenge_before_commit
};

/// Stands between the server and the disk, and makes the server behave as if it had the bug.
class PlantedStore final : public server::Store {
 public:
  PlantedStore(FakeDisk& disk, Plant plant) : disk_(disk), plant_(plant) {}

  void commit(const server::Changes& changes) override {
    const bool has_challenge = std::ranges::any_of(
        changes.rooms, [](const auto& room) { return room.challenge.has_value(); });
    if (plant_ == Plant::reply_before_commit ||
        (plant_ == Plant::challenge_before_commit && has_challenge)) {
      unwritten_.push_back(changes);
    } else if (plant_ == Plant::result_without_ratings && !changes.games.empty()) {
      server::Changes partial = changes;
      std::erase_if(partial.players, [](const auto& player) { return player.wins > 0; });
      disk_.commit(partial);
    } else if (plant_ == Plant::result_without_points && !changes.games.empty()) {
      server::Changes partial = changes;
      partial.results.clear();
      disk_.commit(partial);
    } else if (plant_ != Plant::ignore_failed_commit || !disk_.writes_fail) {
      disk_.commit(changes);
    }
  }

  /// This is called after each turn, when the replies have left. A crash in here exposes the bug.
  void write_late() {
    for (const auto& changes : std::exchange(unwritten_, {})) {
      disk_.writes_fail = false;
      disk_.commit(changes);
    }
  }

  bool is_planted() const { return plant_ != Plant::nothing; }

  server::StartupState load() override {
    unwritten_.clear();
    return disk_.load();
  }
  server::ServerIdentity identity() override { return disk_.identity(); }
  void probe() override { disk_.probe(); }
  std::optional<server::StoredGame> find_game(const std::string& room,
                                              std::optional<int> number) override {
    return disk_.find_game(room, number);
  }
  bool has_games(const std::string& room) override { return disk_.has_games(room); }
  server::GamePage find_games(const server::GamesQuery& query) override {
    return disk_.find_games(query);
  }
  std::optional<server::StoredPlayer> find_player(const server::TokenHash& key) override {
    return disk_.find_player(key);
  }
  std::vector<server::StoredPlayer> find_namesakes(const server::PlayerName& name) override {
    return disk_.find_namesakes(name);
  }
  bool uses_any_code(std::span<const std::string> codes) override {
    return disk_.uses_any_code(codes);
  }
  server::FoundTournaments find_tournaments(const server::TournamentKey& key) override {
    return disk_.find_tournaments(key);
  }
  server::StoredPlayer player(server::PlayerId id) override { return disk_.player(id); }
  std::vector<proto::RatedPlayer> best_players(const server::LeaderboardQuery& query) override {
    return disk_.best_players(query);
  }
  bool tidy(WallTime now, std::chrono::days keep) override { return disk_.tidy(now, keep); }

 private:
  FakeDisk& disk_;
  Plant plant_;
  std::vector<server::Changes> unwritten_;
};

}  // namespace connectn::test
