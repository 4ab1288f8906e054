#include "client/tui/terminal/input_reader.hpp"

#include <utility>

namespace connectn::client {
namespace {

/// A closing bracket that was lost must not swallow the keyboard.
constexpr Millis longest_pause_in_paste{2'000};
constexpr std::size_t longest_paste = 8192;

}  // namespace

std::vector<Input> InputReader::read(std::string_view bytes, TimePoint now) {
  if (!bytes.empty()) last_byte_ = now;
  for (const char byte : bytes) {
    decoder_.feed(byte);
    while (const auto event = decoder_.next()) take(*event);
  }
  const auto due = deadline();
  const bool is_quiet = due && now >= *due;
  if (is_quiet && decoder_.patience()) take(decoder_.give_up());
  if (is_quiet || held_.only_steers()) release();
  return std::exchange(ready_, {});
}

std::optional<TimePoint> InputReader::deadline() const {
  if (held_.bracketed) return last_byte_ + longest_pause_in_paste;
  if (const auto patience = decoder_.patience()) return last_byte_ + *patience;
  if (held_.keys.empty()) return std::nullopt;
  return last_byte_ + burst_gap;
}

void InputReader::take(const KeyDecoder::Event& event) {
  if (const auto* key = std::get_if<Key>(&event)) {
    if (held_.keys.size() < longest_paste) held_.keys.push_back(*key);
  } else if (const auto* bracket = std::get_if<PasteBracket>(&event)) {
    release();
    held_.bracketed = *bracket == PasteBracket::open;
    follows_paste_ = true;
  } else if (!held_.bracketed) {
    release();
    ready_.emplace_back(std::get<Click>(event));
  }
}

void InputReader::release() {
  Paste held = std::exchange(held_, {});
  const bool pasted = std::exchange(follows_paste_, false) || held.bracketed;
  if (held.keys.size() == 1 && !pasted) {
    ready_.emplace_back(held.keys.front());
  } else if (!held.keys.empty()) {
    ready_.emplace_back(std::move(held));
  }
}

}  // namespace connectn::client
