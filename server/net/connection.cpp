#include "server/net/connection.hpp"

#include "server/log.hpp"
#include "server/net/switchboard.hpp"

namespace connectn::server {
namespace {

log::Level log_level_for(CloseReason reason) {
  const bool everyday = reason == CloseReason::hung_up || reason == CloseReason::reset ||
                        reason == CloseReason::replaced || reason == CloseReason::shutdown;
  return everyday ? log::Level::debug : log::Level::info;
}

}  // namespace

Connection::Connection(Switchboard& switchboard, Address address)
    : switchboard_(switchboard),
      framer_(proto::Bounds::request_bytes),
      address_(std::move(address)) {}

void Connection::admit(ConnectionId id) {
  id_ = id;
  outbox_.add(Service::welcome(), LineKind::reply);
  outbox_.hold(0);
  open();
}

void Connection::turn_away(const proto::Error& why) {
  const std::string lines = Service::welcome() + proto::encode_message(why);
  outbox_.add(lines, LineKind::reply);
  outbox_.hold(0);
  finish(CloseReason::refused);
  open();
}

/// An exception, such as for lack of memory, costs this connection and no more.
template <typename Work>
void Connection::guarded(Work work) {
  try {
    work();
  } catch (const std::exception& error) {
    log::rationed(log::Level::error, "Giving up a connection after a fault: {}", error.what());
    abort(CloseReason::fault);
  }
}

void Connection::send(std::string_view line, LineKind kind) {
  if (phase_ > Phase::hung_up) return;
  guarded([&] {
    outbox_.add(line, kind);
    switchboard_.flush_soon(*this);
  });
}

void Connection::flush() {
  if (is_closed()) return;
  guarded([this] {
    const std::string_view bytes = ready_ ? outbox_.ready() : std::string_view();
    outbox_.hold(bytes.empty() ? 0 : write_now(bytes));
    if (outbox_.has_overflowed(switchboard_.limits())) return abort(CloseReason::slow_reader);
    write_more();
  });
  take_lines();
}

void Connection::finish(CloseReason reason) {
  if (phase_ > Phase::hung_up) return;
  hang_up(reason);
  phase_ = Phase::draining;
  const Limits& limits = switchboard_.limits();
  switchboard_.set_deadline(*this, id_ ? limits.draining : limits.lingering);
  switchboard_.flush_soon(*this);
}

void Connection::abort(CloseReason reason) {
  if (is_closed()) return;
  hang_up(reason);
  phase_ = Phase::closed;
  close_socket();
  count_backlog();
  switchboard_.forget(*this);
}

void Connection::resume() {
  awaits_turn_ = false;
  take_lines();
}

void Connection::on_deadline() { abort(CloseReason::timed_out); }

void Connection::on_ready() {
  ready_ = true;
  if (phase_ <= Phase::hung_up) switchboard_.set_deadline(*this, std::nullopt);
  flush();
}

void Connection::on_read(std::size_t size) {
  reading_ = false;
  if (phase_ == Phase::lingering) return read_more();
  ++reads_this_turn_;
  unread_ = {input_.data(), size};
  if (!std::exchange(input_began_, true)) notice_strangers(unread_);
  take_lines();
}

void Connection::on_end_of_input() {
  reading_ = false;
  input_ended_ = true;
  if (phase_ == Phase::lingering) return abort(CloseReason::hung_up);
  take_lines();
}

void Connection::on_written() {
  if (is_closed()) return;
  outbox_.end_write();
  write_more();
  take_lines();
}

void Connection::take_lines() {
  if (reading_ || !ready_) return;
  guarded([this] {
    while (may_take_line()) {
      const auto line = input_ended_ ? framer_.finish() : framer_.next_line(unread_);
      if (line) {
        ++lines_this_turn_;
        switchboard_.service().receive(*id_, *line);
      } else if (framer_.overflowed()) {
        hang_up(CloseReason::line_too_long);
      } else if (input_ended_) {
        hang_up(CloseReason::hung_up);
      } else {
        return read_more();
      }
    }
  });
}

bool Connection::may_take_line() {
  const Limits& limits = switchboard_.limits();
  if (phase_ != Phase::serving || outbox_.is_full(limits)) return false;
  if (std::exchange(turn_, switchboard_.turn()) != switchboard_.turn())
    lines_this_turn_ = reads_this_turn_ = 0;
  if (lines_this_turn_ < limits.lines_per_connection_per_turn &&
      reads_this_turn_ < limits.reads_per_connection_per_turn)
    return true;
  if (!std::exchange(awaits_turn_, true)) switchboard_.resume_next_turn(*this);
  return false;
}

void Connection::notice_strangers(std::string_view first_bytes) {
  if (first_bytes.starts_with("\x16\x03")) {
    const std::string line = proto::encode_message(
        proto::Error{proto::ErrorCode::bad_json, "That is TLS, but this port speaks plain TCP."});
    log::rationed(log::Level::info, "{} spoke TLS to the plain port.", address_);
    outbox_.add(line, LineKind::reply);
    outbox_.hold(0);
    finish(CloseReason::wrong_protocol);
  } else if (first_bytes.contains(" HTTP/1.")) {
    log::rationed(log::Level::info, "{} spoke HTTP; is it a browser? This port is for connectn.",
                  address_);
  }
}

void Connection::read_more() {
  if (std::exchange(reading_, true)) return;
  read(input_);
}

void Connection::write_more() {
  count_backlog();
  if (!ready_) return;
  if (const auto bytes = outbox_.begin_write(); !bytes.empty()) return write(bytes);
  if (phase_ != Phase::draining || !outbox_.empty()) return;
  phase_ = Phase::lingering;
  switchboard_.set_deadline(*this, switchboard_.limits().lingering);
  end_output();
  read_more();
}

/// The first reason given is the one that counts.
void Connection::hang_up(CloseReason reason) {
  if (phase_ != Phase::serving) return;
  phase_ = Phase::hung_up;
  switchboard_.service().metrics().count_disconnect(reason);
  log::rationed(log_level_for(reason), "Closing a connection from {}: {}.", address_,
                name_of(reason));
  if (id_) switchboard_.service().hang_up(*id_, reason);
}

void Connection::count_backlog() {
  const std::size_t size = is_closed() ? 0 : outbox_.size();
  switchboard_.change_backlog(std::exchange(counted_backlog_, size), size);
}

}  // namespace connectn::server
