#include "client/tui/terminal/terminal_type.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "client/platform/system/process.hpp"
#include "client/platform/system/tty.hpp"
#include "proto/messages/unicode.hpp"

// This header comes last, since it makes macros of everyday words.
#include <term.h>

namespace connectn::client {
namespace {

enum class Description : std::uint8_t { missing, too_simple, usable };

Description look_up(const std::string& type) {
  int found = 0;
  if (setupterm(type.c_str(), std::to_underlying(StandardStream::output), &found) != 0)
    return found == 1 ? Description::too_simple : Description::missing;
  // Keys are read as ANSI terminals send them.
  const bool ansi = cursor_address != nullptr && std::string_view(cursor_address).contains("\x1B[");
  del_curterm(cur_term);
  return ansi ? Description::usable : Description::too_simple;
}

/// Terminals that many machines have no description of, and that all do what xterm does.
bool is_modern(std::string_view type) {
  constexpr auto families = std::to_array<std::string_view>(
      {"alacritty", "contour", "foot", "ghostty", "gnome", "kitty", "konsole", "mintty", "nsterm",
       "putty", "rio", "rxvt", "screen", "st", "stterm", "tmux", "vte", "wezterm", "xterm"});
  return std::ranges::count(families, type.substr(0, type.find_first_of("-."))) > 0 ||
         type.ends_with("-256color") || type.ends_with("-direct");
}

}  // namespace

bool takes_window_title(std::string_view type) {
  return is_modern(type) && !type.starts_with("linux");
}

std::expected<std::string, std::string> full_screen_terminal_type() {
  if (!is_terminal(StandardStream::input)) return std::unexpected("The input is not a terminal");
  if (!is_terminal(StandardStream::output)) return std::unexpected("The output is not a terminal");
  const auto type = environment_variable("TERM");
  if (!type) return std::unexpected("TERM is not set");
  const Description description = look_up(*type);
  if (description == Description::usable) return *type;
  const std::string setting = "TERM=" + proto::clean_text(*type, 40);
  if (description == Description::too_simple)
    return std::unexpected(setting + " cannot show the full screen");
  if (is_modern(*type)) {
    // The first asks less of a terminal: some lack xterm's code for repeating a character.
    for (const char* stand_in : {"screen-256color", "xterm-256color"}) {
      if (look_up(stand_in) == Description::usable) return stand_in;
    }
  }
  return std::unexpected(setting + " is unknown here (try TERM=xterm-256color)");
}

}  // namespace connectn::client
