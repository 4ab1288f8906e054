#include "server/net/connection_set.hpp"

#include <algorithm>

namespace connectn::server {

namespace {

std::shared_ptr<Connection> shared(Connection& connection) {
  return std::static_pointer_cast<Connection>(connection.shared_from_this());
}

}  // namespace

void ConnectionSet::accept(const Address& address, std::unique_ptr<Stream> stream,
                           std::unique_ptr<Framing> framing) {
  const auto connection =
      std::make_shared<Connection>(*this, address, std::move(stream), std::move(framing));
  const auto id = service_->connect(address);
  if (id) {
    if (*id >= by_id_.size()) by_id_.resize(*id + 1);
    by_id_[*id] = connection;
    ++open_count_;
    connection->admit(*id);
  } else if (std::ssize(refused_) < limits_.max_refusals) {
    refused_.push_back(connection);
    connection->reject(id.error());
  } else {
    connection->abort(CloseReason::refused);
  }
}

void ConnectionSet::end_turn() {
  const TimePoint now = system_.now();
  while (!deadlines_.empty() && deadlines_.begin()->first <= now) {
    Connection& connection = *deadlines_.begin()->second;
    set_deadline(connection, std::nullopt);
    connection.on_deadline();
  }
  if (!shutting_down_) service_->end_turn();
  flush();
  ++turn_;
  for (const auto& connection : std::exchange(to_resume_, {})) {
    connection->listed_.for_next_turn = false;
    connection->take_requests();
  }
  flush();
  forgotten_.clear();
}

TimePoint ConnectionSet::next_deadline() const {
  if (!to_resume_.empty() || !to_flush_.empty()) return TimePoint::min();
  const TimePoint own = deadlines_.empty() ? TimePoint::max() : deadlines_.begin()->first;
  return shutting_down_ ? own : std::min(own, service_->next_deadline());
}

void ConnectionSet::shut_down() {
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

void ConnectionSet::send(ConnectionId to, std::string_view line, LineKind kind) {
  if (const auto& connection = by_id_[to]) connection->send(line, kind);
}

void ConnectionSet::close(ConnectionId connection, CloseReason reason) {
  if (const auto& open = by_id_[connection]) open->finish(reason);
}

void ConnectionSet::flush() {
  // Flushing lets a connection read on, which can add it to the list again.
  for (std::size_t next = 0; next < to_flush_.size(); ++next) {  // NOLINT(modernize-loop-convert)
    to_flush_[next]->listed_.for_flush = false;
    to_flush_[next]->flush();
  }
  to_flush_.clear();
  if (backlog_ > limits_.total_backlog_bytes) shed_backlog();
}

void ConnectionSet::flush_soon(Connection& connection) {
  if (!std::exchange(connection.listed_.for_flush, true)) to_flush_.push_back(&connection);
}

void ConnectionSet::resume_next_turn(Connection& connection) {
  if (!std::exchange(connection.listed_.for_next_turn, true))
    to_resume_.push_back(shared(connection));
}

void ConnectionSet::set_deadline(Connection& connection, std::optional<Millis> from_now) {
  if (const auto former = std::exchange(connection.listed_.deadline, std::nullopt)) {
    deadlines_.erase({*former, &connection});
  }
  if (!from_now) return;
  connection.listed_.deadline = system_.now() + *from_now;
  deadlines_.emplace(*connection.listed_.deadline, &connection);
}

void ConnectionSet::forget(Connection& connection) {
  set_deadline(connection, std::nullopt);
  forgotten_.push_back(shared(connection));
  if (const auto id = connection.id()) {
    by_id_[*id].reset();
    --open_count_;
    service_->release(*id);
  } else {
    std::erase(refused_, forgotten_.back());
  }
}

/// Drops the connections with the most unread output. The total is brought a little below the
/// limit, so that the next line does not cause another search.
void ConnectionSet::shed_backlog() {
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
