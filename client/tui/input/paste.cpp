#include "client/tui/input/paste.hpp"

#include "proto/text/glyphs.hpp"

namespace connectn::client {

std::vector<Key> Paste::as_one_line() const {
  constexpr Key enter{Key::Kind::enter};
  if (!bracketed && keys.end() - std::ranges::find(keys, enter) <= 1) return keys;
  std::vector<Key> line;
  bool after_break = false;
  for (const Key& key : keys) {
    if (key == enter || (bracketed && key.is(Key::Kind::tab))) {
      after_break = !line.empty();
    } else if (!bracketed || key.character >= U' ') {
      if (after_break) line.push_back(Key::typed(U' '));
      after_break = false;
      line.push_back(key);
    }
  }
  return line;
}

std::string Paste::text() const {
  std::u32string characters;
  for (const Key& key : keys) {
    if (key.is(Key::Kind::enter)) characters += U'\n';
    if (key.is(Key::Kind::tab)) characters += U' ';
    if (key.is_text()) characters += key.character;
  }
  return proto::to_utf8(characters);
}

}  // namespace connectn::client
