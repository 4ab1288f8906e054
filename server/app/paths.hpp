#pragma once

#include <string>
#include <string_view>

namespace connectn::server {

/// The file that a setting names. No shell has read a config file, so `~/`, `$NAME` and `${NAME}`
/// are expanded here. Throws a UsageError, whose text follows "must be", for anything else that a
/// shell would have changed.
std::string path_from(std::string_view written);

}  // namespace connectn::server
