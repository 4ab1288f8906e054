#pragma once

#include <expected>
#include <string>

#include "client/app/command.hpp"
#include "client/saved/profile.hpp"

namespace connectn::client {

/// What to do; or the exit status, once help, the version or what is wrong has been printed.
/// `profile` has the name for commands without `--name`.
std::expected<Invocation, int> read_command_line(int argc, const char* const* argv,
                                                 const Profile& profile);

}  // namespace connectn::client
