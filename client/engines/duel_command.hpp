#pragma once

#include "client/analysis/commands.hpp"
#include "client/engines/duel.hpp"

namespace connectn::client {

/// `connectn duel`. Forfeits and progress go to the error stream, and the result, also of a duel
/// that is interrupted, to the output. Returns the exit status.
int run_duel(const DuelSettings& settings, const analysis::Console& console);

}  // namespace connectn::client
