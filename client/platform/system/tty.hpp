#pragma once

#include <cstdint>
#include <optional>
#include <string>

/// What the system knows of the terminal behind the standard streams.
namespace connectn::client {

/// Each value is the number of that stream's descriptor.
enum class StandardStream : std::uint8_t { input, output, error };

struct WindowSize {
  int columns = 0;
  int rows = 0;
};

bool is_terminal(StandardStream stream);
std::optional<WindowSize> window_size();
/// Whether the terminal's window was closed, or its connection was lost.
bool terminal_is_gone();
/// What has been typed and not yet read. Never waits.
std::string read_typed_bytes();

/// Takes the character set from the environment, also where its locale is not installed.
void adopt_locale();
bool locale_is_utf8();
/// Whether the character set is neither UTF-8 nor plain ASCII, as Latin-1 is.
bool locale_has_legacy_charset();

}  // namespace connectn::client
