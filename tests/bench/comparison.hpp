#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/bench/options.hpp"

namespace connectn::bench {

class Subject;

/// What a server got done in one slice of time.
struct Work {
  long operations = 0;
  std::vector<Seconds> latencies;
};

/// A server, and the way to keep it busy for a slice.
struct Contender {
  std::string name;
  const Subject* subject;
  std::function<Work(Seconds)> work_for;
};

/// One value for each round.
using Series = std::vector<double>;

/// How a contender did.
struct Figures {
  std::string name;
  /// The server's CPU time for each operation.
  Series cpu_us;
  Series per_second;
  std::vector<double> latencies_ms;
};

/// Gives each contender a short slice in turn, round after round. A machine's speed drifts by tens
/// of percent within seconds, so only figures of the same round can be divided by each other.
std::vector<Figures> compare(const std::vector<Contender>& contenders, Seconds duration);

/// Round by round, times `factor`.
Series ratio(const Series& numerator, const Series& denominator, double factor = 1);

double quantile(std::vector<double> values, double fraction);

/// A row for each contender. `operation` is what they count, such as "move".
void print_figures(const std::vector<Figures>& figures, std::string_view operation);

/// The median and the range of the middle half, and the mean, which shows costs that come seldom.
void print_ratio(std::string_view label, const Series& ratios);

}  // namespace connectn::bench
