// The engine's memory on the largest boards. A server's thread has 16 MiB beside its solvers'
// tables.

#include <gtest/gtest.h>
#include <malloc.h>

#include <algorithm>

#include "common/engine/analysis/analysis.hpp"
#include "common/engine/opponent/opponent.hpp"

namespace connectn::engine {
namespace {

constexpr std::size_t memory_bound = std::size_t{16} << 20;

std::size_t heap_in_use() {
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

/// How much more of the heap is in use when `search(should_stop)` first asks whether to stop.
std::size_t memory_of(const auto& search) {
  const std::size_t before = heap_in_use();
  std::size_t during = 0;
  bool has_asked = false;
  search([&] {
    during = heap_in_use();
    return has_asked = true;
  });
  EXPECT_TRUE(has_asked);
  return std::max(during, before) - before;
}

class HugeBoard : public testing::TestWithParam<Shape> {};

TEST_P(HugeBoard, AnAnalysisStaysWithinItsMemory) {
  Analyst analyst(std::size_t{32} << 20);
  const Board board(GetParam());
  EXPECT_LT(memory_of([&](const ShouldStop& stop) { analyst.analyze(board, Seat::x, stop); }),
            memory_bound);
}

TEST_P(HugeBoard, TheComputerStaysWithinItsMemory) {
  Opponent opponent;
  const Board board(GetParam());
  EXPECT_LT(memory_of([&](const ShouldStop& stop) {
              opponent.choose(board, Seat::x, strongest_level, 1, stop);
            }),
            memory_bound);
}

INSTANTIATE_TEST_SUITE_P(Engine, HugeBoard,
                         testing::Values(Shape{500, 500, 250}, Shape{1000, 1000, 4},
                                         Shape{1000, 1000, 128}, Shape{1000, 1000, 1000}));

}  // namespace
}  // namespace connectn::engine
