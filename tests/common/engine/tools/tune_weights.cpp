#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <exception>
#include <optional>
#include <ranges>
#include <string>
#include <type_traits>
#include <vector>

#include "common/engine/lookahead/deepening.hpp"
#include "tests/common/engine/tools/arguments.hpp"

namespace connectn::engine {
namespace {

constexpr std::size_t weight_count = sizeof(Weights) / sizeof(int);
using FlatWeights = std::array<int, weight_count>;
using Vector = std::array<double, weight_count>;

/// With odd and even numbers of rows, columns and cells.
constexpr std::array<Shape, 8> shapes{{{6, 7, 4},
                                       {7, 9, 4},
                                       {8, 8, 4},
                                       {9, 11, 5},
                                       {8, 10, 5},
                                       {9, 10, 5},
                                       {11, 11, 5},
                                       {12, 12, 6}}};

struct Sample {
  std::array<float, weight_count> features{};
  /// The score that the seat to move can expect, from 0 to 1.
  double target = 0;
};

/// A game, and for each position the score that the search expected, if it had to think.
struct Record {
  Board board;
  std::vector<std::optional<double>> expected;
};

double logistic(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }

Record play_game(Shape shape, int work, SeededRandom& random) {
  Record record{Board(shape), {}};
  Board& board = record.board;
  const int random_plies = 2 + random.below(5);
  while (!board.winner() && !board.full()) {
    int column = random.below(shape.cols);
    std::optional<double> expected;
    if (board.ply() >= random_plies) {
      Deepening deepening(board, seat_to_move(board), {.noise = 10}, random, 1 << 14);
      Effort effort;
      effort.allow(static_cast<std::uint64_t>(work));
      deepening.think(effort);
      column = deepening.best();
      if (!deepening.obvious()) expected = logistic(deepening.best_value() / 100.0);
    }
    record.expected.push_back(expected);
    board.drop(column, seat_to_move(board)).value();
  }
  return record;
}

/// An evaluation is linear in the weights, so raising one of them shows its feature.
class FeatureReader {
 public:
  explicit FeatureReader(Shape shape) {
    for (std::size_t feature = 0; feature <= weight_count; ++feature) {
      FlatWeights flat{};
      if (feature < weight_count) flat[feature] = 10 * points;
      weights_[feature] = std::bit_cast<Weights>(flat);
      positions_.emplace_back(Board(shape), Seat::x, weights_[feature]);
    }
  }

  void play(int column) {
    for (LineCounts& position : positions_) position.play(column);
  }

  void undo() {
    for (LineCounts& position : positions_) position.undo();
  }

  Sample sample(double target) const {
    Sample sample{.target = target};
    const int base = positions_.back().evaluate();
    for (std::size_t feature = 0; feature < weight_count; ++feature) {
      sample.features[feature] = static_cast<float>(positions_[feature].evaluate() - base) / points;
    }
    return sample;
  }

 private:
  static constexpr int points = 100;

  std::array<Weights, weight_count + 1> weights_{};
  std::vector<LineCounts> positions_;
};

/// A position's target blends the searches after it with the result, as in TD(lambda). That is
/// far less noisy than the result alone.
void add_samples(const Record& record, FeatureReader& reader, std::vector<Sample>& samples) {
  constexpr double lambda = 0.95;
  for (const int column : record.board.moves()) reader.play(column);
  double target = record.board.winner() ? 0 : 0.5;
  for (const auto& expected : std::views::reverse(record.expected)) {
    reader.undo();
    target = 1 - target;
    if (!expected) continue;
    const bool is_decided = *expected == 0 || *expected == 1;
    target = is_decided ? *expected : std::lerp(*expected, target, lambda);
    if (!is_decided) samples.push_back(reader.sample(target));
  }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
Vector solve_equations(std::array<Vector, weight_count> matrix, Vector right) {
  for (std::size_t pivot = 0; pivot < weight_count; ++pivot) {
    for (std::size_t row = 0; row < weight_count; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t k = 0; k < weight_count; ++k) matrix[row][k] -= factor * matrix[pivot][k];
      right[row] -= factor * right[pivot];
    }
  }
  for (std::size_t row = 0; row < weight_count; ++row) right[row] /= matrix[row][row];
  return right;
}

/// One step of Newton's method for logistic regression, with a ridge for the rare features.
void improve(Vector& weights, const std::vector<Sample>& samples) {
  constexpr double ridge = 5;
  Vector gradient{};
  std::array<Vector, weight_count> curvature{};
  for (std::size_t k = 0; k < weight_count; ++k) {
    gradient[k] = -ridge * weights[k];
    curvature[k][k] = ridge;
  }
  for (const auto& [features, target] : samples) {
    double log_odds = 0;
    for (std::size_t k = 0; k < weight_count; ++k) log_odds += weights[k] * features[k];
    const double predicted = logistic(log_odds);
    for (std::size_t row = 0; row < weight_count; ++row) {
      if (features[row] == 0) continue;
      gradient[row] += (target - predicted) * features[row];
      const double slope = predicted * (1 - predicted) * features[row];
      for (std::size_t k = 0; k < weight_count; ++k) curvature[row][k] += slope * features[k];
    }
  }
  const Vector step = solve_equations(curvature, gradient);
  for (std::size_t k = 0; k < weight_count; ++k) weights[k] += step[k];
}

Weights fit(const std::vector<Sample>& samples) {
  constexpr int steps = 6;
  Vector weights{};
  for (int step = 0; step < steps; ++step) improve(weights, samples);
  FlatWeights flat{};
  for (std::size_t k = 0; k < weight_count; ++k) {
    flat[k] = static_cast<int>(std::lround(1000 * weights[k]));
  }
  return std::bit_cast<Weights>(flat);
}

std::string braced(int number) { return std::to_string(number); }

std::string braced(Weights::Tapered weight) {
  return fmt::format("{{{}, {}}}", weight.when_empty, weight.when_full);
}

template <typename T, std::size_t Size>
std::string braced(const std::array<T, Size>& weights) {
  std::vector<std::string> parts;
  parts.reserve(Size);
  for (const T& weight : weights) parts.push_back(braced(weight));
  return fmt::format(fmt::runtime(std::is_class_v<T> ? "{{{{{}}}}}" : "{{{}}}"),
                     fmt::join(parts, ", "));
}

void print(std::string_view role, const Weights::Features& weights) {
  fmt::print(".{} = {{\n", role);
  const auto field = [](std::string_view name, const auto& value) {
    fmt::print("  .{} = {},\n", name, braced(value));
  };
  field("line", weights.line);
  field("threat", weights.threat);
  field("cell_under_threat", weights.cell_under_threat);
  field("threat_above_own", weights.threat_above_own);
  field("threat_above_others", weights.threat_above_others);
  field("stacked_threats", weights.stacked_threats);
  field("stacked_threats_above_another", weights.stacked_threats_above_another);
  field("zugzwang", weights.zugzwang);
  field("potential_in_own_rows", weights.potential_in_own_rows);
  field("potential_elsewhere", weights.potential_elsewhere);
  field("turn", weights.turn);
  fmt::print("}},\n");
}

}  // namespace
}  // namespace connectn::engine

int main(int argc, char** argv) try {
  using namespace connectn;
  using namespace connectn::engine;
  const test::Arguments arguments(
      argc, argv,
      "usage: tune_weights [GAMES [WORK]]\n"
      "The lookahead plays itself on each of 8 boards, 1000 times by default, with 1500 units of\n"
      "work for a move. Prints the weights that best predict those games, as the new contents of\n"
      "common/engine/lookahead/weights.inc.\n");
  const int games = arguments.number(0, 1000);
  const int work = arguments.number(1, 1500);

  SeededRandom random(1);
  std::vector<Sample> samples;
  for (const Shape& shape : shapes) {
    FeatureReader reader(shape);
    for (int game = 0; game < games; ++game) {
      add_samples(play_game(shape, work, random), reader, samples);
    }
  }
  const Weights weights = fit(samples);
  fmt::print("// Fitted to games of self-play; see docs/engine.md.\n");
  print("leader", weights.leader);
  print("follower", weights.follower);
  fmt::print(".shared_threat = {},\n", braced(weights.shared_threat));
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
