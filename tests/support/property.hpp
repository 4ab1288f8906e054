#pragma once

#include <rapidcheck.h>

#include <utility>

namespace connectn::test {

/// Checks a RapidCheck property from a fixed seed, and fails the running test with the
/// shrunken counterexample.
void check_seeded(const rc::detail::Property& property, int cases);

template <typename Testable>
void for_all(int cases, Testable&& testable) {
  check_seeded(rc::detail::toProperty(std::forward<Testable>(testable)), cases);
}

/// A number from `low` to `high`, both included, whatever size RapidCheck has reached.
int pick(int low, int high);

}  // namespace connectn::test
