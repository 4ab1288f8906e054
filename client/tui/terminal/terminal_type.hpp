#pragma once

namespace connectn::client {

/// The terminfo name under which the standard streams can show a full screen. Null unless both are
/// a terminal that can place its cursor.
const char* full_screen_terminal_type();

}  // namespace connectn::client
