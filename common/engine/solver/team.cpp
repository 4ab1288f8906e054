#include "common/engine/solver/team.hpp"

#include <utility>

#include "common/engine/search/threads.hpp"

namespace connectn::engine {

std::optional<Verdict> Team::run(Effort& effort, const Attempt& attempt) {
  std::atomic<bool> over = false;
  std::atomic<bool> answered = false;
  std::atomic<std::uint64_t> uncounted = 0;
  std::optional<Verdict> verdict;

  const auto take_part = [&](std::size_t thread) {
    ShouldStop should_stop;
    Effort own(should_stop);
    std::uint64_t reported = 0;
    const auto report = [&] { uncounted += own.spent() - std::exchange(reported, own.spent()); };
    should_stop = [&] {
      report();
      return over || (thread == 0 && !effort.spend(uncounted.exchange(0)));
    };
    const auto found = attempt(thread, own);
    over = true;
    if (found && !answered.exchange(true)) verdict = found;
    report();
  };

  {
    const auto helpers =
        start_threads(threads_ - 1, [&](std::size_t index) { take_part(index + 1); });
    take_part(0);
  }
  effort.spend(uncounted);
  return verdict;
}

}  // namespace connectn::engine
