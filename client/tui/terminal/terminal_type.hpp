#pragma once

#include <expected>
#include <string>

namespace connectn::client {

/// The terminfo name under which the standard streams can show a full screen, or why they cannot.
std::expected<std::string, std::string> full_screen_terminal_type();

}  // namespace connectn::client
