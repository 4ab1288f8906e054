#include "tests/bench/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <thread>
#include <utility>

#include "tests/bench/subject.hpp"

namespace connectn::bench {
namespace {

constexpr Seconds slice_length{0.25};

/// Lets the server finish what follows its last reply, such as a checkpoint, and charges it that.
Seconds cpu_time_at_rest(const Subject& subject) {
  Seconds time = subject.cpu_time();
  for (int tries = 0; tries < 100; ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
    const Seconds before = std::exchange(time, subject.cpu_time());
    if (time == before) break;
  }
  return time;
}

void measure_slice(const Contender& contender, Figures& figures) {
  const Seconds cpu_before = contender.subject->cpu_time();
  const auto start = Clock::now();
  long operations = 0;
  // Slow thinkers may let a slice pass without a move.
  while (operations == 0) {
    const Work work = contender.work_for(slice_length);
    operations = work.operations;
    for (const Seconds latency : work.latencies) {
      figures.latencies_ms.push_back(latency.count() * 1e3);
    }
  }
  const Seconds elapsed = Clock::now() - start;
  const Seconds cpu = cpu_time_at_rest(*contender.subject) - cpu_before;
  figures.cpu_us.push_back(cpu.count() * 1e6 / static_cast<double>(operations));
  figures.per_second.push_back(static_cast<double>(operations) / elapsed.count());
}

}  // namespace

std::vector<Figures> compare(const std::vector<Contender>& contenders, Seconds duration) {
  std::vector<Figures> figures;
  for (const Contender& contender : contenders) {
    Figures warm_up;
    measure_slice(contender, warm_up);
    figures.push_back({.name = contender.name});
  }
  const auto end = Clock::now() + duration;
  do {
    for (std::size_t i = 0; i < contenders.size(); ++i) measure_slice(contenders[i], figures[i]);
  } while (Clock::now() < end);
  return figures;
}

Series ratio(const Series& numerator, const Series& denominator, double factor) {
  Series ratios(numerator.size());
  std::ranges::transform(numerator, denominator, ratios.begin(),
                         [=](double above, double below) { return factor * above / below; });
  return ratios;
}

double quantile(std::vector<double> values, double fraction) {
  if (values.empty()) return std::numeric_limits<double>::quiet_NaN();
  const auto place =
      values.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<double>(values.size()));
  std::ranges::nth_element(values, place);
  return *place;
}

void print_figures(const std::vector<Figures>& figures, std::string_view operation) {
  fmt::print("{:<28}{:>14}{:>18}{:>10}{:>10}\n",
             fmt::format("medians of {} rounds", figures.front().cpu_us.size()),
             fmt::format("{}s/s", operation), fmt::format("CPU us/{}", operation), "p50 ms",
             "p99 ms");
  for (const Figures& row : figures) {
    fmt::print("{:<28}{:>14.0f}{:>18.1f}{:>10.2f}{:>10.2f}\n", row.name,
               quantile(row.per_second, 0.5), quantile(row.cpu_us, 0.5),
               quantile(row.latencies_ms, 0.5), quantile(row.latencies_ms, 0.99));
  }
}

void print_ratio(std::string_view label, const Series& ratios) {
  const double mean =
      std::reduce(ratios.begin(), ratios.end()) / static_cast<double>(ratios.size());
  fmt::print("{}: {:.2f}x (middle half {:.2f} to {:.2f}, mean {:.2f})\n", label,
             quantile(ratios, 0.5), quantile(ratios, 0.25), quantile(ratios, 0.75), mean);
}

}  // namespace connectn::bench
