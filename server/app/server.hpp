#pragma once

#include "server/settings/options.hpp"

namespace connectn::server {

/// Listens, prints the start-up text, and serves until SIGTERM or SIGINT.
/// Throws a sentence for the operator if it cannot start.
void serve(const Options& options);

}  // namespace connectn::server
