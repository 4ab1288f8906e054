#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <random>

#include "tests/bench/filled_database.hpp"
#include "tests/bench/load.hpp"
#include "tests/bench/repeated_requests.hpp"
#include "tests/bench/scenarios.hpp"

namespace connectn::bench {
namespace {

/// Each call is for another player, so that a cache of a few does not flatter it.
class Club {
 public:
  Club(const Setup& setup, const std::string& database, int players)
      : subject_(setup, database), asker_(connect_many(subject_, 1)), any_player_(1, players) {}

  Contender logging_in() {
    return repeating(name(), subject_, [this] { log_in(); });
  }

  Contender paging() {
    return repeating(name(), subject_, [this] {
      ask_all(asker_,
              proto::request::Games{.player = name_of_player(any_player_(random_)), .limit = page},
              {"games"});
    });
  }

  Contender ranking() {
    return repeating(name(), subject_,
                     [this] { ask_all(asker_, proto::request::Leaderboard{}, {"leaderboard"}); });
  }

  double resident_kib() const { return subject_.resident_kib(); }

 private:
  static constexpr int page = 20;

  std::string name() const { return fmt::format("{} players", any_player_.max()); }
  void log_in() {
    ask_all(asker_, proto::request::Login{key_of_player(any_player_(random_))}, {"player"});
  }

  Subject subject_;
  Clients asker_;
  std::minstd_rand random_;
  std::uniform_int_distribution<int> any_player_;
};

/// The small club's players have as many games each as the large one's.
void measure_players(const Setup& setup, const std::string& full, int games, int players) {
  constexpr int few_players = 100;
  const test::TempFolder folder(setup.folder);
  const std::string small = folder.file("small.db");
  fill_database(small, games / players * few_players, few_players);
  Club few(setup, small, few_players);
  Club many(setup, full, players);
  fmt::print("Memory after start-up: {:.0f} KiB with them, {:.0f} KiB with {} players\n",
             many.resident_kib(), few.resident_kib(), few_players);
  compare_calls("login", few.logging_in(), many.logging_in(), setup.duration / 4);
  compare_calls("a page of games", few.paging(), many.paging(), setup.duration / 4);
  compare_calls("the leaderboard", few.ranking(), many.ranking(), setup.duration / 4);
}

double start_up_ms(const Setup& setup, const std::string& database) {
  Subject server(setup, database);
  server.stop();
  return server.start_up_time().count() * 1e3;
}

}  // namespace

void measure_archive(const Setup& setup, const Workload& workload, int archived_games,
                     int players) {
  const test::TempFolder folder(setup.folder);
  const std::string empty = folder.file("empty.db");
  const std::string full = folder.file("full.db");
  fmt::print("Storing {} games and {} players... ", archived_games, players);
  std::fflush(stdout);
  fill_database(empty, 0, 0);
  fill_database(full, archived_games, players);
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

  measure_players(setup, full, archived_games, players);

  Contest without(setup, workload, empty);
  Contest with(setup, workload, full);
  // Throws unless the server really has the archive.
  connect_to(with.subject).ask<proto::Record>(proto::request::Record{.room = code_of_game(1)});
  const auto figures = compare({without.contender("empty at the start"),
                                with.contender(fmt::format("{} archived", archived_games))},
                               setup.duration);
  print_figures(figures, "move");
  print_ratio("CPU per move with the archive against without",
              ratio(figures[1].cpu_us, figures[0].cpu_us));
}

}  // namespace connectn::bench
