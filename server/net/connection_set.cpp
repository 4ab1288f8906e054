#include "server/net/switchboard.hpp"

#include <algorithm>

namespace connectn::server {

void Switchboard::accept(const std::shared_ptr<Connection>& connection) {
  const auto id = service_->connect(connection->address());
  if (id) {
    if (*id >= by_id_.size()) by_id_.resize(*id + 1);
    by_id_[*id] = connection;
    ++open_count_;
    connection->admit(*id);
  } else if (std::ssize(refused_) < limits_.max_refusals) {
    refused_.push_back(connection);
    connection->turn_away(id.error());
  } else {
    connection->abort(CloseReason::refused);
  }
}

void Switchboard::end_turn() {
  const TimePoint now = machine_.now();
  while (!deadlines_.empty() && deadlines_.begin()->first <= now) {
    Connection& connection = *deadlines_.begin()->second;
    set_deadline(connection, std::nullopt);
    connection.on_deadline();
  }
  if (!shutting_down_) service_->end_turn();
  flush();
  ++turn_;
  for (const auto& connection : std::exchange(to_resume_, {})) connection->resume();
  flush();
  forgotten_.clear();
}

TimePoint Switchboard::next_deadline() const {
  if (!to_resume_.empty()) return TimePoint::min();
  const TimePoint own = deadlines_.empty() ? TimePoint::max() : deadlines_.begin()->first;
  return shutting_down_ ? own : std::min(own, service_->next_deadline());
}

void Switchboard::shut_down() {
  service_->end_turn();
  shutting_down_ = true;
  const std::string bye = proto::encode_message(proto::Bye{
      proto::ByeReason::shutdown, "The server is stopping. Resume your game when it is back."});
  for (const auto& connection : by_id_) {
    if (!connection) continue;
    connection->send(bye, LineKind::reply);
    connection->finish(CloseReason::shutdown);
  }
  flush();
}

void Switchboard::send(ConnectionId to, std::string_view line, LineKind kind) {
  if (const auto& connection = by_id_[to]) connection->send(line, kind);
}

void Switchboard::close(ConnectionId connection, CloseReason reason) {
  if (const auto& open = by_id_[connection]) open->finish(reason);
}

void Switchboard::flush() {
  for (Connection* connection : to_flush_) {
    connection->awaits_flush_ = false;
    connection->flush();
  }
  to_flush_.clear();
  if (backlog_ > limits_.total_backlog_bytes) shed_backlog();
}

void Switchboard::flush_soon(Connection& connection) {
  if (!std::exchange(connection.awaits_flush_, true)) to_flush_.push_back(&connection);
}

void Switchboard::resume_next_turn(Connection& connection) {
  to_resume_.push_back(connection.shared_from_this());
}

void Switchboard::set_deadline(Connection& connection, std::optional<Millis> from_now) {
  if (const auto former = std::exchange(connection.deadline_, std::nullopt)) {
    deadlines_.erase({*former, &connection});
  }
  if (!from_now) return;
  connection.deadline_ = machine_.now() + *from_now;
  deadlines_.emplace(*connection.deadline_, &connection);
}

void Switchboard::forget(Connection& connection) {
  set_deadline(connection, std::nullopt);
  forgotten_.push_back(connection.shared_from_this());
  if (const auto id = connection.id()) {
    by_id_[*id].reset();
    --open_count_;
    service_->release(*id);
  } else {
    std::erase(refused_, forgotten_.back());
  }
}

/// Drops those who are furthest behind. It goes a little below the limit, so that the next line
/// does not bring another search.
void Switchboard::shed_backlog() {
  std::vector<Connection*> behind;
  for (const auto& connection : by_id_) {
    if (connection && connection->backlog() > 0) behind.push_back(connection.get());
  }
  std::ranges::sort(behind, std::greater{}, &Connection::backlog);
  for (Connection* connection : behind) {
    if (backlog_ <= limits_.total_backlog_bytes / 16 * 15) break;
    connection->abort(CloseReason::slow_reader);
  }
}

}  // namespace connectn::server
