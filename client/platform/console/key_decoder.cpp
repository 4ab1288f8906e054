#include "client/platform/console/key_decoder.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cwchar>
#include <string_view>
#include <utility>
#include <vector>

#include "client/platform/system/tty.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/glyphs.hpp"

namespace connectn::client {
namespace {

constexpr char escape_byte = '\x1B';
constexpr Millis escape_delay{50};
constexpr Millis sequence_delay{500};
constexpr std::size_t longest_sequence = 64;
constexpr Key unknown_key{Key::Kind::unknown};

/// What the first `size` bytes mean, if anything. No size means that more must come.
struct Decoded {
  std::size_t size = 0;
  std::optional<KeyDecoder::Event> event;
};

Key key_for_character(char32_t character) {
  switch (character) {
    case U'\n':
    case U'\r': return {Key::Kind::enter};
    case U'\t': return {Key::Kind::tab};
    case U'\b':
    case U'\x7F': return {Key::Kind::backspace};
    default: return Key::typed(character);
  }
}

/// Where the locale says nothing, text is UTF-8 if it can be, and otherwise Latin-1.
Decoded decode_character(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  if (lead >= 0x80 && locale_has_legacy_charset()) {
    wchar_t character = 0;
    std::mbstate_t state{};
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
    const std::size_t size = std::mbrtowc(&character, bytes.data(), bytes.size(), &state);
    if (size <= bytes.size()) return {size, Key::typed(static_cast<char32_t>(character))};
    return size == static_cast<std::size_t>(-2) ? Decoded{} : Decoded{1, unknown_key};
  }
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size >= 2 && size <= 4) {
    const auto continues = [](char byte) { return (byte & 0xC0) == 0x80; };
    const std::string_view whole = bytes.substr(0, size);
    if (whole.size() < size && std::ranges::all_of(whole.substr(1), continues)) return {};
    if (proto::is_utf8(whole)) return {size, Key::typed(proto::from_utf8(whole).front())};
  }
  return {1, key_for_character(lead)};
}

Key key_for_final_byte(char last) {
  switch (last) {
    case 'A': return {Key::Kind::up};
    case 'B': return {Key::Kind::down};
    case 'C': return {Key::Kind::right};
    case 'D': return {Key::Kind::left};
    case 'F': return {Key::Kind::end};
    case 'H': return {Key::Kind::home};
    case 'Z': return {Key::Kind::back_tab};
    default: return unknown_key;
  }
}

/// After `ESC O`. A keypad in application mode sends its characters 64 higher.
Key keypad_key(char last) {
  if (last == 'M' || (last >= 'j' && last <= 'y'))
    return key_for_character(static_cast<char32_t>(last - 64));
  return key_for_final_byte(last);
}

/// For `ESC [ number ~`.
KeyDecoder::Event numbered_key(int number) {
  switch (number) {
    case 1:
    case 7: return Key{Key::Kind::home};
    case 3: return Key{Key::Kind::erase};
    case 4:
    case 8: return Key{Key::Kind::end};
    case 5: return Key{Key::Kind::page_up};
    case 6: return Key{Key::Kind::page_down};
    case 200: return PasteBracket::open;
    case 201: return PasteBracket::close;
    default: return unknown_key;
  }
}

std::optional<KeyDecoder::Event> mouse_press(int button, int column, int line) {
  constexpr int modifiers = 4 | 8 | 16;
  switch (button & ~modifiers) {
    case 0: return Click{column - 1, line - 1};
    case 64: return Key{Key::Kind::up};
    case 65: return Key{Key::Kind::down};
    default: return std::nullopt;
  }
}

std::vector<int> sequence_parameters(std::string_view text) {
  std::vector<int> numbers;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(';', start), text.size());
    std::from_chars(text.data() + start, text.data() + end, numbers.emplace_back());
    start = end + 1;
  }
  return numbers;
}

/// `bytes` begin with `ESC [` or `ESC O`.
Decoded decode_sequence(std::string_view bytes) {
  // The Linux console's function keys.
  if (bytes.starts_with("\x1B[[")) return bytes.size() < 4 ? Decoded{} : Decoded{4, unknown_key};
  if (bytes.starts_with("\x1B[M")) {
    if (bytes.size() < 6) return {};
    const auto number = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]) - ' '; };
    return {6, mouse_press(number(3), number(4), number(5))};
  }
  // rxvt ends its shifted keys with a dollar sign.
  std::size_t end = 2;
  while (end < bytes.size() && bytes[end] >= ' ' && bytes[end] < '@' && bytes[end] != '$') ++end;
  if (end == bytes.size()) return end < longest_sequence ? Decoded{} : Decoded{end, unknown_key};
  const char last = bytes[end];
  if (last < ' ') return {end, unknown_key};
  const std::string_view parameters = bytes.substr(2, end - 2);
  if (bytes[1] == 'O') return {end + 1, keypad_key(last)};
  if (last == '~') return {end + 1, numbered_key(sequence_parameters(parameters).front())};
  if (!parameters.starts_with('<')) return {end + 1, key_for_final_byte(last)};
  const auto mouse = sequence_parameters(parameters.substr(1));
  if (last != 'M' || mouse.size() != 3) return {end + 1};
  return {end + 1, mouse_press(mouse[0], mouse[1], mouse[2])};
}

Decoded decode_event(std::string_view bytes) {
  if (bytes.front() != escape_byte) return decode_character(bytes);
  if (bytes.size() == 1) return {};
  if (bytes[1] == '[' || bytes[1] == 'O') return decode_sequence(bytes);
  if (bytes[1] == escape_byte) return {1, Key{Key::Kind::escape}};
  // Alt, with some other key.
  const std::size_t size = decode_character(bytes.substr(1)).size;
  return size == 0 ? Decoded{} : Decoded{size + 1, unknown_key};
}

}  // namespace

std::optional<KeyDecoder::Event> KeyDecoder::next() {
  while (!pending_.empty()) {
    const Decoded decoded = decode_event(pending_);
    pending_.erase(0, decoded.size);
    if (decoded.size == 0 || decoded.event) return decoded.event;
  }
  return std::nullopt;
}

std::optional<Millis> KeyDecoder::patience() const {
  if (pending_.empty()) return std::nullopt;
  return pending_.size() == 1 ? escape_delay : sequence_delay;
}

Key KeyDecoder::give_up() {
  const std::string bytes = std::exchange(pending_, {});
  if (bytes.size() != 1) return unknown_key;
  if (bytes.front() == escape_byte) return {Key::Kind::escape};
  return Key::typed(static_cast<unsigned char>(bytes.front()));
}

}  // namespace connectn::client
