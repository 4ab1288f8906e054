#include "client/tui/terminal/terminal_type.hpp"

#include <cstdlib>
#include <string_view>
#include <utility>

#include "client/platform/tty.hpp"

// Last, since it makes macros of everyday words.
#include <term.h>

namespace connectn::client {
namespace {

bool can_place_cursor(const char* type) {
  int reason = 0;
  if (setupterm(type, std::to_underlying(StandardStream::output), &reason) != 0) return false;
  const bool can = cursor_address != nullptr;
  del_curterm(cur_term);
  return can;
}

}  // namespace

const char* full_screen_terminal_type() {
  const char* type = std::getenv("TERM");
  if (!is_terminal(StandardStream::input) || !is_terminal(StandardStream::output)) return nullptr;
  if (type == nullptr) return nullptr;
  if (can_place_cursor(type)) return type;
  // Newer terminals name themselves after xterm, but older machines have not heard of them.
  const char* stand_in = "xterm-256color";
  return std::string_view(type).starts_with("xterm") && can_place_cursor(stand_in) ? stand_in
                                                                                   : nullptr;
}

}  // namespace connectn::client
