#pragma once

#include <expected>
#include <string>
#include <string_view>

namespace connectn::client {

/// The terminfo name under which the standard streams can show a full screen, or why they cannot.
std::expected<std::string, std::string> full_screen_terminal_type();

/// Whether a terminal of this type takes xterm's codes for the window's title.
bool takes_window_title(std::string_view type);

}  // namespace connectn::client
