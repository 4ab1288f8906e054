#include "server/core/effects.hpp"

namespace connectn::server {

Line Effects::encode(const proto::Message& message, const proto::MaybeId& id) {
  if (const auto* error = std::get_if<proto::Error>(&message)) tally.errors.push_back(error->code);
  return write([&](std::string& out) { out += proto::encode_message(message, id); });
}

Line Effects::with_id(Line line, const proto::MaybeId& id) {
  if (!id) return line;
  return write(
      [&](std::string& out) { proto::add_id(out.append(out, line.offset, line.size), *id); });
}

std::string_view Effects::view(Line line) const {
  return std::string_view(text).substr(line.offset, line.size);
}

void Effects::clear() {
  changes.clear();
  text.clear();
  constexpr std::size_t most_kept = 8 << 20;
  if (text.capacity() > most_kept) text.shrink_to_fit();
  outputs.clear();
  lookups.clear();
  bot_orders.clear();
  tally = {};
}

}  // namespace connectn::server
