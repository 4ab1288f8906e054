#include "server/core/model/stored.hpp"

#include "common/game/game.hpp"

namespace connectn::server {

void StoredRoom::replay(const StoredMove& move) {
  if (move.revision != game.revision + 1) return;
  const Seat mover = mover_at(static_cast<int>(game.moves.size()), game.first);
  game.moves.push_back(move.column);
  game.time_left[mover] = move.time_left;
  game.revision = move.revision;
  game.offer.reset();
  game.offers_made = 0;
}

bool StoredRoom::is_valid() const {
  const bool waiting = game.status == Status::waiting;
  if (!owners.x || owners.o.has_value() == waiting) return false;
  if (challenge && (!waiting || !owners.x->player || owners.x->player == challenge->opponent))
    return false;
  const bool has_guest = !owners.x->player || (owners.o && !owners.o->player);
  return !(game.settings.rules.rated && has_guest) && Game::restore(game);
}

void Changes::clear() {
  moves.clear();
  rooms.clear();
  games.clear();
  closed.clear();
  players.clear();
  bans.clear();
  tournaments.clear();
  entrants.clear();
  results.clear();
  hidden_names.clear();
  deleted_tournaments.clear();
  voided.clear();
  renamed.clear();
  filed_season.reset();
}

}  // namespace connectn::server
