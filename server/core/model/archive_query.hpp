#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "proto/messages/request.hpp"
#include "server/core/model/stored.hpp"

/// What the core asks of the archive, and what it gets back, in the same order.
namespace connectn::server {

struct GamesQuery {
  PlayerId player = 0;
  /// A stranger sees only rated games, and those of tournaments.
  bool for_stranger = false;
  std::optional<std::int64_t> before;
  int limit = 0;
  /// In place of a player.
  std::optional<TournamentId> tournament;
};

struct LeaderboardQuery {
  WallTime now;
  std::size_t limit = 0;
};

using ArchiveQuery = std::variant<proto::request::Record, GamesQuery, LeaderboardQuery>;

struct FoundGame {
  std::optional<StoredGame> game;
  bool knows_room = false;
};

struct GamePage {
  /// Newest first, and without their moves.
  std::vector<StoredGame> games;
  /// How many moves the games have in all, which is what reading them is charged by.
  std::int64_t moves = 0;
  /// The `before` of the next page, if there is one.
  std::optional<std::int64_t> next;
};

using ArchiveAnswer = std::variant<FoundGame, GamePage, std::vector<StoredPlayer>>;

}  // namespace connectn::server
