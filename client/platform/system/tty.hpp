#pragma once

#include <cstdint>
#include <optional>
#include <string>

/// What the system knows of the terminal behind the standard streams.
namespace connectn::client {

/// Each has the number of its descriptor.
enum class StandardStream : std::uint8_t { input, output, error };

struct WindowSize {
  int columns = 0;
  int rows = 0;
};

bool is_terminal(StandardStream stream);
std::optional<WindowSize> window_size();
/// Its window was closed, or its connection lost.
bool terminal_is_gone();
/// What has been typed and not yet read. Never waits.
std::string read_typed_bytes();

/// Takes the character set from the environment, also where its locale is not installed.
void adopt_locale();
bool locale_is_utf8();
/// Neither UTF-8 nor plain ASCII.
bool locale_has_legacy_charset();

}  // namespace connectn::client
