#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/app/arguments.hpp"

/// What is odd about a command line that is carried out all the same.
namespace connectn::client {

/// One warning for each name that nobody could see, and that gives way to the default.
std::vector<std::string> invisible_names(const Arguments& arguments);

/// A warning for each of the `given` flags, such as "--bell", that has no effect on the command.
std::vector<std::string> unused_flags(const Command& command, const std::set<std::string>& given);

}  // namespace connectn::client
