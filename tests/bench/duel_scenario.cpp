#include <fmt/format.h>
#include <sys/wait.h>

#include <ctime>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "tests/bench/scenarios.hpp"
#include "tests/support/process.hpp"

namespace connectn::bench {
namespace {

/// A child's own CPU time in all, without its children's. It waits for the end, and leaves the
/// child to be reaped.
Seconds cpu_time_at_end(pid_t child) {
  siginfo_t ended{};
  test::checked(waitid(P_PID, static_cast<id_t>(child), &ended, WEXITED | WNOWAIT), "waitid");
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(child, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error("The duel's CPU clock can't be read.");
  }
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

void measure_duel(const Workload& workload) {
  const std::string engine = test::built_program("random_player");
  const Shape& shape = workload.shape;
  const auto start = Clock::now();
  test::Process duel({test::built_program("connectn"), "duel", engine, engine, "--json",
                      fmt::format("--games={}", workload.games),
                      fmt::format("--rows={}", shape.rows), fmt::format("--cols={}", shape.cols),
                      fmt::format("--n={}", shape.n)});
  const Seconds cpu = cpu_time_at_end(duel.pid());
  const Seconds elapsed = Clock::now() - start;
  if (duel.wait() != 0) throw std::runtime_error("The duel failed:\n" + duel.errors());

  const auto report = nlohmann::json::parse(duel.output());
  if (!report["forfeits"].empty()) throw std::runtime_error("Forfeits:\n" + duel.errors());
  double moves = 0;
  for (const auto& game : report["games"]) {
    moves += static_cast<double>(game["moves"].size()) - game["opening_plies"].get<double>();
  }
  fmt::print("{} games of two random players, with {:.0f} moves, in {:.2f} s\n",
             report["games"].size(), moves, elapsed.count());
  fmt::print("The duel's own CPU for a move, start-up included: {:.3f} ms\n",
             1e3 * cpu.count() / moves);
}

}  // namespace connectn::bench
