#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/messages/request.hpp"
#include "server/core/model/stored.hpp"

/// What the core asks of the archive, and what it gets back. The alternatives of ArchiveQuery and
/// ArchiveAnswer correspond, in order.
namespace connectn::server {

struct GamesQuery {
  PlayerId player = 0;
  /// A stranger sees only rated games, and those of tournaments.
  bool for_stranger = false;
  /// A stranger has asked for the games of open private rooms too, without their codes.
  bool with_private = false;
  std::optional<std::int64_t> before;
  int limit = 0;
  /// If this is set, the games are those of the tournament, and `player` is not used.
  std::optional<TournamentId> tournament;
  std::optional<std::string> tournament_code;
  bool with_moves = false;
  /// The reply is an `export` in place of a `games`.
  bool as_csv = false;
};

struct LeaderboardQuery {
  WallTime now;
  std::size_t limit = 0;
  /// The number of a past season, whose leaderboard is wanted in place of today's.
  std::optional<int> season;
};

using ArchiveQuery = std::variant<proto::request::Record, GamesQuery, LeaderboardQuery>;

struct FoundGame {
  std::optional<StoredGame> game;
  /// The archive has some game of that room, even if not the one that was asked for.
  bool knows_room = false;
};

struct GamePage {
  /// The games come newest first, and without their moves unless the query asked for those.
  std::vector<StoredGame> games;
  /// How many moves the games have in all. The reader's rate limit is charged by this number.
  std::int64_t moves = 0;
  /// The `before` of the next page, if there is one.
  std::optional<std::int64_t> next;
};

/// Gets an archived game, with the code of its tournament if the store still has that.
using GameVisitor = std::function<void(StoredGame, std::optional<std::string> tournament)>;

using ArchiveAnswer = std::variant<FoundGame, GamePage, std::vector<proto::RatedPlayer>>;

}  // namespace connectn::server
