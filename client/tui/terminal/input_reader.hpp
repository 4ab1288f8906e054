#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "client/platform/console/key_decoder.hpp"
#include "client/tui/input/paste.hpp"

namespace connectn::client {

using Input = std::variant<Key, Click, Paste>;

/// Tells keys that were pressed from text that was pasted. A letter is held back for a moment, to
/// see whether more comes with it; keys that steer are not.
class InputReader {
 public:
  /// Shorter than the time between two keystrokes.
  static constexpr Millis burst_gap{25};

  /// Takes the bytes that have come since the last call, which may be none.
  std::vector<Input> read(std::string_view bytes, TimePoint now);
  /// When to call `read` even without bytes.
  std::optional<TimePoint> deadline() const;

 private:
  void take(const KeyDecoder::Event& event);
  void release();

  KeyDecoder decoder_;
  Paste held_;
  /// The held keys came right behind a paste, and may be part of that paste.
  bool follows_paste_ = false;
  TimePoint last_byte_;
  std::vector<Input> ready_;
};

}  // namespace connectn::client
