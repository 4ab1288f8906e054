#pragma once

#include <string>

#include "client/menu/activity.hpp"
#include "client/platform/console/console.hpp"
#include "client/platform/system/tty.hpp"
#include "client/tui/drawing/qr_code.hpp"

namespace connectn::client {

/// Prints the QR code of a link, if there is one, and only where somebody could scan it.
inline void print_qr_code(Console& console, const GlobalFlags& flags, const std::string& link) {
  if (link.empty() || flags.plain || !is_terminal(StandardStream::output) || !locale_is_utf8())
    return;
  console.say(qr_code_lines(link));
}

}  // namespace connectn::client
