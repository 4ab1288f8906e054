#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/core/model/stored.hpp"

/// Memory holds only the players and tournaments that are in use. So before an input is handled,
/// the core says which ones the input names, and the Service reads them from the store.
namespace connectn::server {

/// A tournament's code, its organizer's token, or a player who has entered it.
using TournamentKey = std::variant<std::string, TokenHash, PlayerId>;

struct FoundTournaments {
  std::vector<WholeTournament> tournaments;
  /// The registered players who have entered them.
  std::vector<StoredPlayer> players;
};

struct LookupQuery {
  std::optional<TokenHash> key;
  std::optional<PlayerName> name;
  std::optional<TournamentKey> tournament;
  /// Also asks for the tournaments that the player with exactly that `name` has entered.
  bool wants_entries = false;
  /// Also asks for that player's rated games.
  bool wants_rated_games = false;
  /// The name that a player is to get.
  std::optional<PlayerName> new_name;
  std::optional<proto::request::Record> game;
};

/// What the store has for a LookupQuery.
struct Lookup {
  LookupQuery query;
  std::optional<StoredPlayer> by_key;
  /// The players whose names resemble one in the query.
  std::vector<StoredPlayer> namesakes;
  FoundTournaments found;
  /// The archived games that the query asks for, and the registered players of those games.
  std::vector<StoredGame> games;
  std::vector<StoredPlayer> players_of_games;
  /// The store could not be read, so the input is answered with `unavailable`.
  bool failed = false;
};

}  // namespace connectn::server
