#pragma once

#include <iosfwd>

#include "client/commands/shared/command.hpp"

namespace connectn::client {

/// Reads the command line, runs its command, and returns the exit status. What is wrong with the
/// command line is written to `errors`, and nothing is run in that case.
int run_command_line(int argc, const char* const* argv, Runner& runner, std::ostream& errors);

}  // namespace connectn::client
