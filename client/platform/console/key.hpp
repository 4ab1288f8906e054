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
    /// A key that has no use here, such as F5 or Alt with a letter.
    unknown,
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
  /// A character other than a control character.
  bool is_text() const { return character >= 0xA0 || (character >= U' ' && character < 0x7F); }
  bool is_digit() const { return character >= U'0' && character <= U'9'; }
  bool goes_back() const { return is(Kind::escape) || is(U'q'); }
  /// Whether the key opens the chosen item of a list.
  bool chooses() const { return is(Kind::enter) || is(Kind::pick); }

  /// Outside text fields, h, j, k and l are arrows and Space is Enter. Capitals, and the full-width
  /// characters of East Asian keyboards, count as the plain ones.
  Key as_command() const {
    Key plain = *this;
    if (character >= U'！' && character <= U'～') plain.character -= U'！' - U'!';
    if (plain.character >= U'A' && plain.character <= U'Z') plain.character += U'a' - U'A';
    switch (plain.character) {
      case U'h': return {Kind::left};
      case U'j': return {Kind::down};
      case U'k': return {Kind::up};
      case U'l': return {Kind::right};
      case U'\u3000':
      case U' ': return {Kind::enter};
      default: return plain;
    }
  }

  bool operator==(const Key&) const = default;
};

}  // namespace connectn::client
