#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <exception>
#include <iostream>
#include <nlohmann/json.hpp>
#include <random>
#include <string>
#include <vector>

#include "tests/common/engine/tools/arguments.hpp"
#include "tests/common/engine/tools/monte_carlo.hpp"

namespace connectn::test {
namespace {

/// Read from the picture, as the moves alone do not say who began.
Board board_of(const nlohmann::json& turn) {
  Board board({turn.at("rows").get<int>(), turn.at("cols").get<int>(), turn.at("n").get<int>()});
  const auto rows = turn.at("board").get<std::vector<std::string>>();
  for (const int column : turn.at("moves").get<std::vector<int>>()) {
    const int from_top = board.shape().rows - 1 - board.height(column);
    const char piece =
        rows.at(static_cast<std::size_t>(from_top)).at(static_cast<std::size_t>(column));
    board.drop(column, piece == 'X' ? Seat::x : Seat::o).value();
  }
  return board;
}

}  // namespace
}  // namespace connectn::test

int main(int argc, char** argv) try {
  using namespace connectn;
  using Clock = std::chrono::steady_clock;
  const test::Arguments arguments(
      argc, argv,
      "usage: monte_carlo_engine [MILLISECONDS]\n"
      "A plain Monte Carlo tree search, as an engine for connectn duel and --engine. It thinks\n"
      "for that long a move, 100 ms by default, but answers 10 ms before its time is up.\n");
  const int milliseconds = arguments.number(0, 100);

  constexpr int delivery_ms = 10;
  std::random_device seeds;
  for (std::string line; std::getline(std::cin, line);) {
    const auto start = Clock::now();
    const auto turn = nlohmann::json::parse(line);
    const std::chrono::milliseconds time(
        std::min(milliseconds, turn.at("ms").get<int>() - delivery_ms));
    const Seat seat = turn.at("you").get<std::string>() == "X" ? Seat::x : Seat::o;
    test::MonteCarlo search(test::board_of(turn), seat, seeds());
    fmt::print("{}\n", search.choose([&] { return Clock::now() - start >= time; }));
    std::fflush(stdout);
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
