#pragma once

#include <optional>

#include "server/settings/options.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace connectn::server {

/// Adds `admin` and its commands. Parsing one fills in `task`, or throws UsageError.
void add_admin_commands(CLI::App& app, std::optional<AdminTask>& task);

}  // namespace connectn::server
