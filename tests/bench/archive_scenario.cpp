#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <random>

#include "common/game/game.hpp"
#include "server/store/sqlite_store.hpp"
#include "tests/bench/load.hpp"
#include "tests/bench/scenarios.hpp"

namespace connectn::bench {
namespace {

/// Different for each number, and scattered as a server's random codes are.
std::string scattered_code(std::uint64_t number) {
  // It shares no factor with the alphabet's size, so no two numbers meet.
  constexpr std::uint64_t stride = 548'507'443;
  static_assert(stride % proto::room_code_alphabet.size() != 0);
  std::string code;
  for (number *= stride; code.size() < proto::room_code_length;) {
    code += proto::room_code_alphabet[number % proto::room_code_alphabet.size()];
    number /= proto::room_code_alphabet.size();
  }
  return code;
}

server::StoredGame random_game(const std::string& room, std::minstd_rand& random) {
  Game game;
  game.start();
  std::uniform_int_distribution any_column(0, game.board().shape().cols - 1);
  // A full column is refused, and another is drawn.
  while (game.status() == Status::playing) {
    std::ignore = game.play(game.turn(), any_column(random), {});
  }
  return {.room = room,
          .moves = game.board().moves(),
          .players = {{"Ada"}, {"Bo"}},
          .result = game.result()};
}

void fill_archive(const std::string& database, int games) {
  constexpr std::size_t games_per_commit = 50'000;
  const auto store = server::open_sqlite_store({.path = database, .sync = server::Sync::normal});
  store->load();
  std::minstd_rand random;
  server::Changes changes;
  for (int number = 1; number <= games; ++number) {
    changes.games.push_back(
        random_game(scattered_code(static_cast<std::uint64_t>(number)), random));
    if (changes.games.size() == games_per_commit || number == games) {
      store->commit(changes);
      changes.clear();
    }
  }
}

double start_up_ms(const Setup& setup, const std::string& database) {
  Subject server(setup, database);
  server.stop();
  return server.start_up_time().count() * 1e3;
}

}  // namespace

void measure_archive(const Setup& setup, const Workload& workload, int archived_games) {
  const test::TempFolder folder(setup.folder);
  const std::string empty = folder.file("empty.db");
  const std::string full = folder.file("full.db");
  fmt::print("Archiving {} games... ", archived_games);
  std::fflush(stdout);
  fill_archive(empty, 0);
  fill_archive(full, archived_games);
  fmt::print("{} MiB\n", std::filesystem::file_size(full) >> 20U);

  constexpr int starts = 21;
  Series empty_ms;
  Series full_ms;
  for (int round = 0; round < starts; ++round) {
    empty_ms.push_back(start_up_ms(setup, empty));
    full_ms.push_back(start_up_ms(setup, full));
  }
  fmt::print("Start-up: {:.1f} ms with the archive, {:.1f} ms without\n", quantile(full_ms, 0.5),
             quantile(empty_ms, 0.5));
  print_ratio("Start-up with the archive against without", ratio(full_ms, empty_ms));

  Contest without(setup, workload, empty);
  Contest with(setup, workload, full);
  // Throws unless the server really has the archive.
  connect_to(with.subject).ask<proto::Record>(proto::request::Record{.room = scattered_code(1)});
  const auto figures = compare({without.contender("empty at the start"),
                                with.contender(fmt::format("{} archived", archived_games))},
                               setup.duration);
  print_figures(figures, "move");
  print_ratio("CPU per move with the archive against without",
              ratio(figures[1].cpu_us, figures[0].cpu_us));
}

}  // namespace connectn::bench
