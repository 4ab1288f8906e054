#pragma once

#include <cstdint>
#include <optional>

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
bool locale_is_utf8();

}  // namespace connectn::client
