#include <fmt/format.h>

#include <deque>

#include "tests/bench/load.hpp"
#include "tests/bench/scenarios.hpp"

namespace connectn::bench {
namespace {

constexpr Contest::OnRelay on_relay;

int connections_of(const Workload& workload, int games) {
  return games * (2 + workload.spectators);
}

/// Resident memory once every connection has carried some moves and has its buffers.
double kib_in_play(Contest& contest, const Workload& workload) {
  contest.load.play_for(Seconds(1) + 2 * workload.think);
  return contest.subject.resident_kib();
}

void print_growth_heading(const Workload& workload, int more_games) {
  fmt::print("{:<12}{:>16}{:>16}{:>16}\n", "resident KiB",
             fmt::format("{} players", connections_of(workload, workload.games)),
             fmt::format("{} players", connections_of(workload, more_games)), "per player");
}

/// Prints a row, and returns the memory that each added connection took.
double measure_growth(std::string_view name, Contest&& contest, const Workload& workload,
                      int more_games) {
  const double before = kib_in_play(contest, workload);
  contest.load.add_games(more_games - workload.games);
  const double after = kib_in_play(contest, workload);
  const double each = (after - before) / connections_of(workload, more_games - workload.games);
  fmt::print("{:<12}{:>16.0f}{:>16.0f}{:>16.2f}\n", name, before, after, each);
  return each;
}

}  // namespace

void measure_moves(const Setup& setup, const Workload& workload) {
  fmt::print("{} games of {}x{} with N = {}, {} spectators each, {} ms to think\n", workload.games,
             workload.shape.rows, workload.shape.cols, workload.shape.n, workload.spectators,
             workload.think.count() * 1e3);
  Workload one_game = workload;
  one_game.games = 1;
  Contest relay(on_relay, setup, one_game);
  Contest server(setup, one_game);
  const double relay_kib = relay.subject.resident_kib();
  const double server_kib = server.subject.resident_kib();
  relay.load.add_games(workload.games - 1);
  server.load.add_games(workload.games - 1);

  const auto figures =
      compare({relay.contender("relay"), server.contender("connectn")}, setup.duration);
  print_figures(figures, "move");
  print_ratio("CPU per move against the relay", ratio(figures[1].cpu_us, figures[0].cpu_us));
  if (const int added = connections_of(workload, workload.games - 1); added > 0) {
    fmt::print("Memory per player, caches included: connectn {:.2f} KiB, relay {:.2f} KiB\n",
               (server.subject.resident_kib() - server_kib) / added,
               (relay.subject.resident_kib() - relay_kib) / added);
  }
}

void measure_memory(const Setup& setup, const Workload& workload, int more_games) {
  print_growth_heading(workload, more_games);
  const double relay = measure_growth("relay", {on_relay, setup, workload}, workload, more_games);
  const double server = measure_growth("connectn", {setup, workload}, workload, more_games);
  fmt::print("Memory per player against the relay: {:.2f}x\n", server / relay);
}

void measure_transport(const Setup& setup, Transport transport, const Workload& workload,
                       int more_games) {
  const std::string name = transport == Transport::websocket ? "WebSocket" : "TLS";
  Setup plain = setup;
  plain.transport = Transport::plain;
  Setup other = setup;
  other.transport = transport;
  {
    Contest yardstick(plain, workload);
    Contest measured(other, workload);
    const auto figures =
        compare({yardstick.contender("plain TCP"), measured.contender(name)}, setup.duration);
    print_figures(figures, "move");
    print_ratio(fmt::format("CPU per move over {} against plain TCP", name),
                ratio(figures[1].cpu_us, figures[0].cpu_us));
  }
  print_growth_heading(workload, more_games);
  measure_growth(name, {other, workload}, workload, more_games);
}

void measure_alerts(const Setup& setup, const Workload& workload, Players players) {
  Workload without = workload;
  without.players = Players::registered;
  Workload with = workload;
  with.players = players;
  Contest yardstick(setup, without);
  Contest measured(setup, with);
  const auto figures = compare(
      {yardstick.contender("without alerts"), measured.contender("with alerts")}, setup.duration);
  print_figures(figures, "move");
  print_ratio("CPU per move with alerts against without",
              ratio(figures[1].cpu_us, figures[0].cpu_us));
}

void measure_scale(const Setup& setup, const Workload& workload, int more_games) {
  Workload larger = workload;
  larger.games = more_games;
  Contest small_relay(on_relay, setup, workload);
  Contest large_relay(on_relay, setup, larger);
  Contest small_server(setup, workload);
  Contest large_server(setup, larger);
  const auto figures =
      compare({small_relay.contender(fmt::format("relay, {} games", workload.games)),
               large_relay.contender(fmt::format("relay, {} games", more_games)),
               small_server.contender(fmt::format("connectn, {} games", workload.games)),
               large_server.contender(fmt::format("connectn, {} games", more_games))},
              setup.duration);
  print_figures(figures, "move");
  const Series relay_growth = ratio(figures[1].cpu_us, figures[0].cpu_us);
  const Series server_growth = ratio(figures[3].cpu_us, figures[2].cpu_us);
  print_ratio("Growth of the relay's CPU per move", relay_growth);
  print_ratio("Growth of connectn's", server_growth);
  print_ratio("connectn's growth against the relay's", ratio(server_growth, relay_growth));
}

void measure_spectators(const Setup& setup, const Workload& workload, int most) {
  const std::vector audiences{most / 100, most / 10, most};
  std::deque<Contest> contests;
  std::vector<Contender> contenders;
  for (const int spectators : audiences) {
    Workload watched = workload;
    watched.games = 1;
    watched.spectators = spectators;
    contenders.push_back(contests.emplace_back(on_relay, setup, watched)
                             .contender(fmt::format("relay, {} watching", spectators)));
    contenders.push_back(contests.emplace_back(setup, watched)
                             .contender(fmt::format("connectn, {} watching", spectators)));
  }
  const auto figures = compare(contenders, setup.duration);
  print_figures(figures, "move");
  for (std::size_t i = 0; i < audiences.size(); ++i) {
    print_ratio(fmt::format("CPU per move against the relay, {} watching", audiences[i]),
                ratio(figures[2 * i + 1].cpu_us, figures[2 * i].cpu_us));
  }
  print_ratio(fmt::format("CPU per recipient, {} watching against {}", most, audiences[1]),
              ratio(figures[5].cpu_us, figures[3].cpu_us, (audiences[1] + 2.0) / (most + 2.0)));
}

}  // namespace connectn::bench
