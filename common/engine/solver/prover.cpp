#include "common/engine/solver/prover.hpp"

#include <cassert>

#include "common/engine/solver/grid.hpp"
#include "common/engine/solver/search.hpp"

namespace connectn::engine {
namespace {

// `flatten` puts all of a node's code into `descend`, where the `target` attribute reaches it.

struct PortableStep {
  template <typename AnySearch, typename Word>
  [[gnu::flatten, gnu::noinline]] static Word descend(AnySearch& search,
                                                      const Position<Word>& position, int target) {
    return search.visit(position, target);
  }
};

#ifdef __x86_64__
/// Counting bits and shifting by a variable are single instructions on x86 only since about 2013.
struct BitManipulationStep {
  static bool is_available() {
    return __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
  }

  template <typename AnySearch, typename Word>
  [[gnu::flatten, gnu::noinline, gnu::target("popcnt,bmi,bmi2")]] static Word descend(
      AnySearch& search, const Position<Word>& position, int target) {
    return search.visit(position, target);
  }
};
#endif

template <typename Word, typename Step>
std::unique_ptr<Prover> prover_for_n(const Shape& shape, std::size_t bytes, PrepareMemory prepare) {
  if (shape.n == 4) return std::make_unique<Search<Grid<Word, 4>, Step>>(shape, bytes, prepare);
  return std::make_unique<Search<Grid<Word, any_n>, Step>>(shape, bytes, prepare);
}

template <typename Step>
std::unique_ptr<Prover> prover_for_size(const Shape& shape, std::size_t bytes,
                                        PrepareMemory prepare) {
  if (bits_needed(shape) <= 32) return prover_for_n<std::uint32_t, Step>(shape, bytes, prepare);
  if (bits_needed(shape) <= 64) return prover_for_n<std::uint64_t, Step>(shape, bytes, prepare);
  return prover_for_n<WidestWord, Step>(shape, bytes, prepare);
}

}  // namespace

std::unique_ptr<Prover> make_prover(const Shape& shape, std::size_t memory_bytes,
                                    PrepareMemory prepare,
                                    [[maybe_unused]] Instructions instructions) {
  assert(bits_needed(shape) <= word_bits<WidestWord>);
#ifdef __x86_64__
  if (instructions == Instructions::best_available && BitManipulationStep::is_available()) {
    return prover_for_size<BitManipulationStep>(shape, memory_bytes, prepare);
  }
#endif
  return prover_for_size<PortableStep>(shape, memory_bytes, prepare);
}

}  // namespace connectn::engine
