#include <fmt/format.h>

#include <cstdio>

#include "tests/bench/load.hpp"
#include "tests/bench/scenarios.hpp"

namespace connectn::bench {
namespace {

/// Somebody looks at the lobby, makes a room, gives up on it and goes.
void visit(const Subject& subject) {
  test::LineClient visitor = connect_to(subject);
  visitor.ask<proto::Rooms>(proto::request::List{});
  visitor.ask<proto::Joined>(proto::request::Create{.is_public = true});
  visitor.ask<proto::Left>(proto::request::Leave{});
}

}  // namespace

void soak(const Setup& setup, const Workload& workload, double new_rooms) {
  constexpr int reports = 20;
  constexpr int comings_each_slice = 5;
  constexpr Seconds slice{0.1};

  Workload watched = workload;
  watched.spectators = std::max(workload.spectators, 1);
  Contest server(setup, watched);
  fmt::print("{:>8}{:>12}{:>15}{:>14}{:>13}{:>10}\n", "seconds", "moves", "came and went",
             "resident KiB", "descriptors", "WAL KiB");

  const auto start = Clock::now();
  const auto elapsed = [&] { return Seconds(Clock::now() - start); };
  long moves = 0;
  std::size_t comings = 0;
  std::size_t games_replaced = 0;
  for (int report = 1; report <= reports; ++report) {
    while (elapsed() < setup.duration * report / reports) {
      moves += server.load.play_for(slice).operations;
      for (int i = 0; i < comings_each_slice; ++i, ++comings) {
        server.load.reconnect_player(comings, comings % 3 == 0 ? Seat::x : Seat::o);
        server.load.replace_spectator(comings);
        visit(server.subject);
      }
      while (static_cast<double>(games_replaced) < new_rooms * elapsed().count()) {
        server.load.replace_game(games_replaced++);
      }
    }
    const std::size_t clients =
        3 * comings + games_replaced * static_cast<std::size_t>(2 + watched.spectators);
    fmt::print("{:>8.0f}{:>12}{:>15}{:>14.0f}{:>13}{:>10.0f}\n", elapsed().count(), moves, clients,
               server.subject.resident_kib(), server.subject.open_descriptors(),
               server.subject.wal_kib());
    std::fflush(stdout);
  }
  server.subject.stop();
}

}  // namespace connectn::bench
