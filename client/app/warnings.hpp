#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/app/arguments.hpp"

/// What is odd about a command line that is carried out all the same.
namespace connectn::client {

/// Puts the default in place of each name that has no visible character, and says so.
std::vector<std::string> replace_invisible_names(Arguments& arguments);

/// A warning for each of the `given` flags, such as "--bell", that has no effect on the command.
std::vector<std::string> unused_flags(const Command& command, const std::set<std::string>& given);

}  // namespace connectn::client
