#include "tests/bench/filled_database.hpp"

#include <fmt/format.h>

#include <random>

#include "common/game/game.hpp"
#include "server/store/sqlite_store.hpp"

namespace connectn::bench {
namespace {

WallTime now() { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

server::StoredGame random_game(int number, std::minstd_rand& random) {
  Game game;
  game.start();
  std::uniform_int_distribution any_column(0, game.board().shape().cols - 1);
  // A full column is refused, and another is drawn.
  while (game.status() == Status::playing) {
    std::ignore = game.play(game.turn(), any_column(random), {});
  }
  return {.room = code_of_game(number),
          .moves = game.board().moves(),
          .players = {{"Ada"}, {"Bo"}},
          .result = game.result(),
          .end = {now()},
          .winning_cells = game.board().winning_cells()};
}

void make_rated(server::StoredGame& game, int x, int o) {
  game.settings.rules.rated = true;
  game.players = {{.name = name_of_player(x), .id = x}, {.name = name_of_player(o), .id = o}};
  game.end.ratings = {{1500, 1510}, {1500, 1490}};
}

server::StoredPlayer random_player(int number, std::minstd_rand& random) {
  const std::string name = name_of_player(number);
  return {
      .id = number,
      .name = server::PlayerName::of(name),
      .key = server::TokenHash::of(key_of_player(number)),
      .rating = {std::normal_distribution(1500.0, 300.0)(random), number % 2 == 0 ? 60.0 : 200.0},
      .rated_at = now(),
      .wins = 1};
}

}  // namespace

void fill_database(const std::string& database, int games, int players) {
  constexpr std::size_t games_per_commit = 50'000;
  const auto store = server::open_sqlite_store({.path = database, .sync = server::Sync::normal});
  store->load();
  std::minstd_rand random;
  server::Changes changes;
  for (int number = 1; number <= players; ++number)
    changes.players.push_back(random_player(number, random));
  for (int number = 1; number <= games; ++number) {
    server::StoredGame& game = changes.games.emplace_back(random_game(number, random));
    if (players > 1) make_rated(game, number % players + 1, (number + players / 2) % players + 1);
    if (changes.games.size() < games_per_commit) continue;
    store->commit(changes);
    changes.clear();
  }
  store->commit(changes);
}

/// Different for each number, and scattered as a server's random codes are.
std::string code_of_game(int number) {
  // It shares no factor with the alphabet's size, so no two numbers meet.
  constexpr std::uint64_t stride = 548'507'443;
  static_assert(stride % proto::room_code_alphabet.size() != 0);
  std::string code;
  for (auto rest = static_cast<std::uint64_t>(number) * stride;
       code.size() < proto::room_code_length;) {
    code += proto::room_code_alphabet[rest % proto::room_code_alphabet.size()];
    rest /= proto::room_code_alphabet.size();
  }
  return code;
}

std::string name_of_player(int number) { return fmt::format("Member {}", number); }
std::string key_of_player(int number) { return fmt::format("{:032x}", number); }

}  // namespace connectn::bench
