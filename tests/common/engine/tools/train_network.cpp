#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdio>
#include <deque>
#include <exception>
#include <fstream>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/engine/lookahead/deepening.hpp"
#include "tests/common/engine/tools/arguments.hpp"
#include "tests/common/engine/tools/network_learner.hpp"

namespace connectn::engine {
namespace {

using test::NetworkLearner;

/// The boards of ranked play come up most often.
constexpr std::array<Shape, 10> shapes{{{7, 9, 4},
                                        {8, 9, 4},
                                        {9, 9, 4},
                                        {7, 9, 4},
                                        {8, 9, 4},
                                        {9, 9, 4},
                                        {6, 7, 4},
                                        {7, 8, 4},
                                        {8, 8, 4},
                                        {10, 10, 4}}};

constexpr int games_per_round = 200;
constexpr std::size_t samples_kept = 400'000;
constexpr std::size_t batch_size = 512;
constexpr std::size_t studies_per_sample = 3;

struct Sample {
  ColumnBits position;
  /// The score that the side to move can expect, from 0 to 1.
  float target;
};

/// A position, what the search expected of it unless the move was obvious, and whether the move
/// was then made at random.
struct Turn {
  ColumnBits position;
  std::optional<float> expected;
  bool is_random;
};

/// A position's target blends the searches after it with the result, as in TD(lambda). Returns the
/// number of new samples.
std::size_t add_samples(const std::vector<Turn>& turns, float last_movers_score,
                        std::deque<Sample>& samples) {
  constexpr float lambda = 0.7F;
  const std::size_t before = samples.size();
  std::optional<float> target = 1 - last_movers_score;
  for (const auto& [position, expected, is_random] : std::views::reverse(turns)) {
    // What follows a random move says nothing about the position before it.
    target = is_random || !target ? std::nullopt : std::optional(1 - *target);
    if (!expected) continue;
    const bool is_decided = *expected == 0 || *expected == 1;
    target = is_decided || !target ? *expected : std::lerp(*expected, *target, lambda);
    samples.push_back({position, *target});
  }
  return samples.size() - before;
}

std::size_t play_game(Shape shape, const Network& network, int depth, SeededRandom& random,
                      std::deque<Sample>& samples) {
  constexpr int noise = 20;
  constexpr int moves_per_random_move = 16;
  const int random_plies = random.below(9);
  Board board(shape);
  std::vector<Turn> turns;
  while (!board.winner() && !board.full()) {
    const Seat seat = seat_to_move(board);
    Deepening deepening(board, seat, {.depth = depth, .noise = noise, .network = &network}, random,
                        1 << 14);
    Effort effort;
    deepening.think(effort);
    Turn turn{ColumnBits(board, seat), std::nullopt, false};
    int column = deepening.best();
    if (!deepening.obvious()) {
      // The best column's bonus is a little over half of the noise, on average.
      const int value = deepening.best_value() - noise * 3 / 5;
      turn.expected = test::logistic(std::clamp(static_cast<float>(value) / 100, -20.0F, 20.0F));
      if (deepening.decided()) turn.expected = value > 0 ? 1.0F : 0.0F;
      const int any_column = random.below(shape.cols);
      turn.is_random = board.is_open(any_column) &&
                       (board.ply() < random_plies || random.below(moves_per_random_move) == 0);
      if (turn.is_random) column = any_column;
    }
    turns.push_back(turn);
    board.drop(column, seat).value();
  }
  return add_samples(turns, board.winner() ? 1.0F : 0.5F, samples);
}

/// Returns the mean square of the error in the expected score.
float study_batch(NetworkLearner& learner, const std::deque<Sample>& samples,
                  SeededRandom& random) {
  float squares = 0;
  for (std::size_t studied = 0; studied < batch_size; ++studied) {
    const auto& [position, target] =
        samples[static_cast<std::size_t>(random.below(static_cast<int>(samples.size())))];
    const float error = test::logistic(learner.study(position, target)) - target;
    squares += error * error;
  }
  return squares / batch_size;
}

Network::Weights read_weights(const std::string& path) {
  std::ifstream file(path);
  std::string comment;
  std::getline(file, comment);
  NetworkLearner::Flat<std::int16_t> flat{};
  char comma = 0;
  for (std::int16_t& weight : flat) file >> weight >> comma;
  if (!file) throw std::runtime_error(path + " does not hold a network of this size");
  return std::bit_cast<Network::Weights>(flat);
}

void print_weights(const Network::Weights& weights) {
  constexpr std::size_t per_line = 16;
  static_assert(NetworkLearner::count % per_line == 0);
  const auto flat = std::bit_cast<NetworkLearner::Flat<std::int16_t>>(weights);
  fmt::print("// Learnt from games of self-play; see docs/engine.md.\n");
  for (std::size_t first = 0; first < flat.size(); first += per_line) {
    fmt::print("{},\n", fmt::join(std::span(flat).subspan(first, per_line), ","));
  }
}

}  // namespace
}  // namespace connectn::engine

int main(int argc, char** argv) try {
  using namespace connectn;
  using namespace connectn::engine;
  const test::Arguments arguments(
      argc, argv,
      "usage: train_network [ROUNDS [DEPTH [FILE]]]\n"
      "The lookahead plays itself, 200 games a round, and its network learns from them. It starts\n"
      "from the weights in FILE, or from random ones. The defaults are 300 rounds and 2 plies.\n"
      "Prints the new contents of common/engine/network/network.inc.\n");
  const int rounds = arguments.number(0, 300);
  const int depth = arguments.number(1, 2);
  const bool resumes = argc > 3;

  SeededRandom random(split_mix(static_cast<std::uint64_t>(rounds)) +
                      static_cast<std::uint64_t>(depth));
  const auto learner =
      resumes ? std::make_unique<NetworkLearner>(read_weights(std::string(arguments.text(2))))
              : std::make_unique<NetworkLearner>(random);
  std::deque<Sample> samples;
  for (int round = 0; round < rounds; ++round) {
    const Network network(learner->rounded());
    std::size_t fresh = 0;
    for (std::size_t game = 0; game < games_per_round; ++game) {
      fresh += play_game(shapes[game % shapes.size()], network, depth, random, samples);
    }
    // The first samples come from the worst play, so they are dropped sooner.
    const std::size_t kept =
        std::min(samples_kept, fresh * static_cast<std::size_t>(round / 3 + 4));
    while (samples.size() > kept) samples.pop_front();

    const float left = static_cast<float>(rounds - round) / static_cast<float>(rounds);
    const std::size_t batches = fresh * studies_per_sample / batch_size;
    float error = 0;
    for (std::size_t batch = 0; batch < batches; ++batch) {
      error += study_batch(*learner, samples, random) / static_cast<float>(batches);
      learner->step((resumes ? 0.0015F : 0.003F) * left);
    }
    if (round % 50 == 0 || round == rounds - 1) {
      fmt::print(stderr, "round {}: mean square error {:.4f}, {:.0f} s\n", round, error,
                 test::cpu_seconds());
    }
  }
  print_weights(learner->rounded());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
