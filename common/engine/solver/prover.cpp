#include "common/engine/solver/prover.hpp"

#include <cassert>

#include "common/engine/solver/grid.hpp"
#include "common/engine/solver/team_prover.hpp"

namespace connectn::engine {
namespace {

// `flatten` puts all of a node's code into `descend`, where the `target` attribute reaches it.
// g++ 12 may still leave out a function that a node calls from several places, which costs a
// quarter of the speed if it counts bits. Such functions are marked `always_inline`.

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
std::unique_ptr<Prover> prover_for_n(const Shape& shape, const Resources& resources) {
  if (shape.n == 4) return std::make_unique<TeamProver<Grid<Word, 4>, Step>>(shape, resources);
  return std::make_unique<TeamProver<Grid<Word, any_n>, Step>>(shape, resources);
}

template <typename Step>
std::unique_ptr<Prover> prover_for_size(const Shape& shape, const Resources& resources) {
  if (bits_needed(shape) <= 32) return prover_for_n<std::uint32_t, Step>(shape, resources);
  if (bits_needed(shape) <= 64) return prover_for_n<std::uint64_t, Step>(shape, resources);
  return prover_for_n<WidestWord, Step>(shape, resources);
}

}  // namespace

std::unique_ptr<Prover> make_prover(const Shape& shape, const Resources& resources) {
  assert(bits_needed(shape) <= word_bits<WidestWord> && resources.threads > 0);
#ifdef __x86_64__
  if (resources.instructions == Instructions::best_available &&
      BitManipulationStep::is_available()) {
    return prover_for_size<BitManipulationStep>(shape, resources);
  }
#endif
  return prover_for_size<PortableStep>(shape, resources);
}

}  // namespace connectn::engine
