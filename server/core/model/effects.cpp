#include "server/core/model/effects.hpp"

namespace connectn::server {

Line Effects::encode(const proto::Message& message, const proto::MaybeId& id) {
  if (const auto* error = std::get_if<proto::Error>(&message)) stats.errors.push_back(error->code);
  const std::size_t offset = text.size();
  proto::append_message(text, message);
  if (id) proto::add_id(text, *id);
  return {offset, text.size() - offset};
}

Line Effects::with_id(Line line, const proto::MaybeId& id) {
  if (!id) return line;
  const std::size_t offset = text.size();
  proto::add_id(text.append(text, line.offset, line.size), *id);
  return {offset, text.size() - offset};
}

Line Effects::with_you(Line standings, const proto::Standing& you) {
  const std::size_t offset = text.size();
  proto::add_you(text.append(text, standings.offset, standings.size), you);
  return {offset, text.size() - offset};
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
  archive_reads.clear();
  new_codes.clear();
  bot_orders.clear();
  analysis_orders.clear();
  notifications.clear();
  admin_replies.clear();
  stats = {};
}

}  // namespace connectn::server
