#include "server/net/outbox.hpp"

#include <algorithm>
#include <utility>

namespace connectn::server {

void Outbox::add(std::string_view line, LineKind kind) {
  if (kind == LineKind::event) event_bytes_ += line.size();
  longest_line_ = std::max(longest_line_, line.size());
  if (empty()) {
    borrowed_ = line;
  } else {
    queued_.append(std::exchange(borrowed_, {})).append(line);
  }
}

std::string_view Outbox::ready() const {
  if (!writing_.empty()) return {};
  return borrowed_.empty() ? queued_ : borrowed_;
}

void Outbox::keep_unsent(std::size_t taken) {
  if (taken > 0 || !borrowed_.empty()) std::string(ready().substr(taken)).swap(queued_);
  borrowed_ = {};
  event_bytes_ = std::min(event_bytes_, size());
}

std::string_view Outbox::begin_write() {
  if (!writing_.empty() || queued_.empty()) return {};
  writing_.swap(queued_);
  return writing_;
}

void Outbox::end_write() {
  std::string().swap(writing_);
  event_bytes_ = std::min(event_bytes_, size());
}

bool Outbox::has_overflowed(const Limits& limits) const { return event_bytes_ > capacity(limits); }

std::size_t Outbox::capacity(const Limits& limits) const {
  return std::max(limits.backlog_bytes, limits.backlog_lines * longest_line_);
}

}  // namespace connectn::server
