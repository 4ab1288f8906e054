#pragma once

#include <cstdint>

#include "tests/simulation/person.hpp"
#include "tests/simulation/planted_store.hpp"

namespace connectn::test {

/// Runs a whole server, its clients and their misfortunes from one seed, checking every promise
/// after every step. Throws a Violation at the first that is broken.
void simulate(std::uint64_t seed, Coverage& coverage, Plant plant = Plant::nothing);

}  // namespace connectn::test
