#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/app/banner.hpp"
#include "server/settings/options.hpp"

namespace connectn::server {

/// Which of the page's links a phone is most likely to reach. There is none if they all lead only
/// to this machine. Phones must reach `ntfy_host`, so a link with that same host is preferred.
std::optional<std::string> link_for_phones(const std::vector<Route>& links,
                                           const std::string& ntfy_host);

/// Says in the log whom the server will call, and what about that cannot work.
void log_receivers(const Options& options, const std::optional<std::string>& link);

}  // namespace connectn::server
