#pragma once

#include <expected>
#include <string>

#include "client/app/command.hpp"

namespace connectn::client {

/// What to do; or the exit status, once help, the version or what is wrong has been printed.
/// `usual_name` is for commands without `--name`.
std::expected<Invocation, int> read_command_line(int argc, const char* const* argv,
                                                 const std::string& usual_name);

}  // namespace connectn::client
