#pragma once

#include <optional>

#include "server/settings/options.hpp"

namespace connectn::server {

/// The options from flags, then `CONNECTN_*` variables, then the `--config` file: the first that
/// names a setting wins. Nothing if `--help` or `--version` was answered. Throws UsageError.
std::optional<Options> read_options(int argc, const char* const* argv);

}  // namespace connectn::server
