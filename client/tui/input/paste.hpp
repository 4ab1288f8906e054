#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "client/platform/console/key.hpp"

namespace connectn::client {

/// Whether a key only aims, scrolls or drops.
inline bool is_steering(const Key& key) {
  const Key command = key.as_command();
  return !command.is(Key::Kind::character) || command.is_digit() ||
         std::u32string_view(U"[]<>").contains(command.character);
}

/// Keys that came all at once. A terminal that does not bracket its pastes sends them just as a
/// slow link delivers quick typing, so such a burst may still steer, edit and end with Enter.
struct Paste {
  std::vector<Key> keys;
  bool bracketed = false;

  bool only_steers() const { return !bracketed && std::ranges::all_of(keys, is_steering); }
  /// What a field of one line gets: line breaks become spaces.
  std::vector<Key> as_one_line() const;
  /// The characters and line breaks, in UTF-8.
  std::string text() const;
};

}  // namespace connectn::client
