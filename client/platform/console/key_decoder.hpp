#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/platform/console/key.hpp"
#include "common/game/time.hpp"

namespace connectn::client {

/// In characters, from the top left corner.
struct Click {
  int x = 0;
  int y = 0;
  bool operator==(const Click&) const = default;
};

enum class PasteBracket : std::uint8_t { open, close };

/// Turns the bytes from a terminal into keys. It knows every common terminal's sequences at once,
/// since TERM is often wrong, and terminfo names keypad keys by their place, not their digit.
class KeyDecoder {
 public:
  using Event = std::variant<Key, Click, PasteBracket>;

  void feed(char byte) { pending_ += byte; }
  /// The next event whose bytes have all come.
  std::optional<Event> next();

  /// How long to wait for the rest of an unfinished escape sequence; nothing if there is none.
  std::optional<Millis> patience() const;
  /// Stops waiting, and decodes the unfinished sequence as it is. A lone ESC is then the Escape
  /// key.
  Key give_up();

 private:
  std::string pending_;
};

}  // namespace connectn::client
