#include "client/platform/system/tty.hpp"

#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <clocale>
#include <string_view>
#include <utility>

#include "client/platform/system/process.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

bool is_terminal(StandardStream stream) { return isatty(std::to_underlying(stream)) == 1; }

std::optional<WindowSize> window_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
    return std::nullopt;
  }
  return WindowSize{size.ws_col, size.ws_row};
}

bool terminal_is_gone() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, 0) == 1 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

std::string read_typed_bytes() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  if (poll(&input, 1, 0) != 1) return "";
  std::array<char, 4096> bytes{};
  const ssize_t size = read(STDIN_FILENO, bytes.data(), bytes.size());
  return {bytes.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

void adopt_locale() {
  if (std::setlocale(LC_CTYPE, "") != nullptr) return;
  // SSH passes on the locale of the machine that it comes from, which still describes the terminal.
  auto wanted = environment_variable("LC_ALL");
  if (!wanted) wanted = environment_variable("LC_CTYPE");
  if (!wanted) wanted = environment_variable("LANG");
  const std::string name = proto::ascii_lower(wanted.value_or(""));
  if (!name.contains("utf-8") && !name.contains("utf8")) return;
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) std::setlocale(LC_CTYPE, "en_US.UTF-8");
}

bool locale_has_legacy_charset() {
  const std::string_view charset = nl_langinfo(CODESET);
  return !locale_is_utf8() && charset != "ANSI_X3.4-1968" && !charset.contains("ASCII");
}

bool locale_is_utf8() { return std::string_view(nl_langinfo(CODESET)) == "UTF-8"; }

}  // namespace connectn::client
