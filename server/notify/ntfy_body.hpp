#pragma once

#include <optional>
#include <string>

#include "server/core/model/notification.hpp"

namespace connectn::server::notify {

/// The JSON that publishes a push on an ntfy server. `page` is what links to the server's page
/// begin with, and without it a tap on the notification opens only the ntfy app.
std::string ntfy_body(const Push& push, const std::optional<std::string>& page);

}  // namespace connectn::server::notify
