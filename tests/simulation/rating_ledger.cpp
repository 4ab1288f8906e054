#include "tests/simulation/rating_ledger.hpp"

#include <cmath>

#include "tests/simulation/oracle.hpp"

namespace connectn::test {
namespace {

constexpr std::string_view once = "each rated result changes each rating exactly once";

}  // namespace

void RatingLedger::count(const server::Changes& committed) {
  for (const server::StoredGame& game : committed.games) {
    const bool both_moved = game.swapped || game.moves.size() >= 2;
    const bool counts = game.settings.rules.rated && game.result && both_moved;
    require(counts == game.end.ratings.has_value(), "only a rated result has ratings", game.room);
    require(game.season == season_, "a game belongs to the season in which it ends", game.room);
    if (counts) count(game);
  }
  for (const server::VoidedGame& voided : committed.voided) {
    const auto game = counted_.find({voided.room, voided.number});
    if (game == counted_.end()) continue;
    require(!std::exchange(game->second.end.is_void, true), "a game is made void once",
            voided.room);
    if (game->second.season == season_) give_back(game->second);
  }
  if (!committed.filed_season) return;
  ++season_;
  players_.clear();
}

void RatingLedger::check_against(const FakeDisk& disk) {
  for (const auto& [id, stored] : disk.players()) {
    // A void game gives nothing back to a player who is gone.
    if (stored.removed) continue;
    const server::StoredPlayer& expected = players_[id];
    // A game's end is stored in whole seconds, which blurs the idle time a little.
    require(std::abs(stored.rating.value - expected.rating.value) < 0.01 &&
                std::tie(stored.wins, stored.draws, stored.losses) ==
                    std::tie(expected.wins, expected.draws, expected.losses),
            once, stored.name.text);
  }
}

void RatingLedger::give_back(const server::StoredGame& game) {
  for (const Seat seat : both_seats) {
    server::StoredPlayer& player = players_[*game.players[seat].id];
    const auto [before, after] = (*game.end.ratings)[seat];
    player.rating.value = std::max(player.rating.value + before - after, 400.0);
    int& results = game.result->winner == seat ? player.wins : player.losses;
    --(game.result->winner ? results : player.draws);
    if (player.wins + player.draws + player.losses == 0) player = {};
  }
}

void RatingLedger::count(const server::StoredGame& game) {
  require(counted_.emplace(std::pair(game.room, game.number), game).second, once, game.room);
  require(game.players.x.id && game.players.o.id && game.players.x.id != game.players.o.id,
          "a rated game is between two players", game.room);
  const PerSeat<competition::Rating> before{players_[*game.players.x.id].rating_at(game.end.at),
                                            players_[*game.players.o.id].rating_at(game.end.at)};
  for (const Seat seat : both_seats) {
    server::StoredPlayer& player = players_[*game.players[seat].id];
    const int won = game.result->winner == seat ? 1 : 0;
    const int lost = game.result->winner == other(seat) ? 1 : 0;
    player.wins += won;
    player.losses += lost;
    player.draws += 1 - won - lost;
    player.rating = after_game(before[seat], {before[other(seat)], (1 + won - lost) / 2.0});
    player.rated_at = game.end.at;
    require(std::abs((*game.end.ratings)[seat].after - player.rating.value) < 0.51, once,
            game.room);
  }
}

}  // namespace connectn::test
