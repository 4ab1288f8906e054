#pragma once

#include <cstdint>

namespace connectn::client {

/// A key press, or a click on something that stands for one.
struct Key {
  enum class Kind : std::uint8_t {
    character,
    enter,
    escape,
    left,
    right,
    up,
    down,
    home,
    end,
    page_up,
    page_down,
    backspace,
    erase,
    tab,
    back_tab,
    /// A click on the column, item or field numbered `index`.
    pick,
  };

  Kind kind = Kind::character;
  char32_t character = 0;
  int index = 0;

  static constexpr Key typed(char32_t character) { return {Kind::character, character}; }
  static constexpr Key picked(int index) { return {Kind::pick, 0, index}; }

  bool is(Kind other) const { return kind == other; }
  bool is(char32_t other) const { return kind == Kind::character && character == other; }
  bool is_digit() const { return character >= U'0' && character <= U'9'; }

  /// Outside text fields, h, j, k and l are arrows and Space is Enter.
  Key as_command() const {
    switch (character) {
      case U'h': return {Kind::left};
      case U'j': return {Kind::down};
      case U'k': return {Kind::up};
      case U'l': return {Kind::right};
      case U' ': return {Kind::enter};
      default: return *this;
    }
  }

  bool operator==(const Key&) const = default;
};

}  // namespace connectn::client
