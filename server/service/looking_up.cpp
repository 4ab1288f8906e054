#include "server/service/looking_up.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace connectn::server {
namespace {

void add_what_player_has(Lookup& lookup, Store& store, PlayerId player) {
  if (lookup.query.wants_entries) lookup.found = store.find_tournaments(player);
  if (!lookup.query.wants_rated_games) return;
  constexpr int all = std::numeric_limits<int>::max() - 1;
  lookup.games = store.find_games({.player = player, .for_stranger = true, .limit = all}).games;
}

void add_players_of_games(Lookup& lookup, Store& store) {
  std::set<PlayerId> ids;
  for (const StoredGame& game : lookup.games) {
    for (const Seat seat : both_seats) {
      if (const auto id = game.players[seat].id) ids.insert(*id);
    }
  }
  for (const PlayerId id : ids) lookup.players_of_games.push_back(store.player(id));
}

}  // namespace

void fill_in(Lookup& lookup, Store& store) {
  const LookupQuery& query = lookup.query;
  if (query.key) lookup.by_key = store.find_player(*query.key);
  if (query.name) lookup.namesakes = store.find_namesakes(*query.name);
  if (query.tournament) lookup.found = store.find_tournaments(*query.tournament);
  for (const StoredPlayer& player : lookup.namesakes) {
    if (player.name.text == query.name->text) add_what_player_has(lookup, store, player.id);
  }
  if (query.new_name)
    std::ranges::move(store.find_namesakes(*query.new_name), std::back_inserter(lookup.namesakes));
  if (query.game) {
    if (auto game = store.find_game(query.game->room, query.game->game))
      lookup.games.push_back(*std::move(game));
  }
  add_players_of_games(lookup, store);
}

}  // namespace connectn::server
