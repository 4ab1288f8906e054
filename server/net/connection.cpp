#include "server/net/connection.hpp"

#include "server/net/connection_set.hpp"
#include "server/service/log.hpp"

namespace connectn::server {
namespace {

log::Level log_level_for(CloseReason reason) {
  const bool everyday = reason == CloseReason::hung_up || reason == CloseReason::reset ||
                        reason == CloseReason::replaced || reason == CloseReason::shutdown;
  return everyday ? log::Level::debug : log::Level::info;
}

}  // namespace

Connection::Connection(ConnectionSet& connections, Address address, std::unique_ptr<Stream> stream,
                       std::unique_ptr<Framing> framing)
    : connections_(connections),
      stream_(std::move(stream)),
      framing_(std::move(framing)),
      upgrade_(stream_->offers_tls() ? Upgrade::possible : Upgrade::none),
      address_(std::move(address)) {
  stream_->set_owner(*this);
}

void Connection::admit(ConnectionId id) {
  id_ = id;
  send_copy(connections_.service().welcome_line());
  if (!stream_->is_open()) connections_.set_deadline(*this, connections_.limits().tls_handshake);
  stream_->open();
}

void Connection::reject(const proto::Error& why) {
  send_copy(connections_.service().welcome_line() + proto::encode_message(why));
  finish(CloseReason::refused);
  stream_->open();
}

void Connection::send_copy(std::string_view lines, LineKind kind) {
  outbox_.add(lines, kind);
  outbox_.keep_unsent(0);
}

/// An exception, such as for lack of memory, costs this connection and no more.
template <typename Work>
void Connection::guarded(Work work) {
  try {
    work();
  } catch (const std::exception& error) {
    log::rate_limited(log::Level::error, "Giving up a connection after a fault: {}", error.what());
    abort(CloseReason::fault);
  }
}

void Connection::send(std::string_view line, LineKind kind) {
  if (phase_ > Phase::hung_up || upgrade_ == Upgrade::agreed) return;
  guarded([&] {
    if (const auto words = dialect_.write(line, kind, connections_.line_decoder())) {
      // Waiting for the flush would keep a copy of the board for every watcher at once.
      outbox_.add(*words, kind);
      write_what_is_ready();
    } else {
      outbox_.add(line, kind);
    }
    connections_.flush_soon(*this);
  });
}

void Connection::flush() {
  if (is_closed()) return;
  guarded([this] {
    write_what_is_ready();
    if (outbox_.has_overflowed(connections_.limits())) return abort(CloseReason::slow_reader);
    write_more();
  });
  take_requests();
}

void Connection::finish(CloseReason reason) {
  if (phase_ > Phase::hung_up) return;
  hang_up(reason);
  phase_ = Phase::draining;
  const Limits& limits = connections_.limits();
  connections_.set_deadline(*this, id_ ? limits.draining : limits.lingering);
  connections_.flush_soon(*this);
}

void Connection::abort(CloseReason reason) {
  if (is_closed()) return;
  hang_up(reason);
  phase_ = Phase::closed;
  stream_->close();
  count_backlog();
  connections_.forget(*this);
}

void Connection::on_deadline() {
  if (!stream_->is_open()) return stream_->give_up_opening();
  if (phase_ > Phase::hung_up) return abort(CloseReason::timed_out);
  connections_.set_deadline(*this, connections_.limits().websocket_ping);
  stream_->check_alive();
}

void Connection::on_open() {
  if (phase_ <= Phase::hung_up) {
    const Millis ping = connections_.limits().websocket_ping;
    connections_.set_deadline(*this,
                              stream_->needs_heartbeat() ? std::optional(ping) : std::nullopt);
  }
  flush();
}

void Connection::on_missing_tls() {
  outbox_ = {};
  send_copy(proto::encode_message(proto::Error{
      proto::ErrorCode::bad_request,
      upgrade_ == Upgrade::begun
          ? "After starttls comes a TLS handshake. In netcat, leave starttls out."
          : "This port speaks TLS. Put tls:// before the server's name, or use ncat --ssl."}));
  finish(CloseReason::wrong_protocol);
  connections_.set_deadline(*this, connections_.limits().lingering);
  flush();
}

void Connection::on_read(Received received) {
  framing_->end_read(received);
  if (phase_ == Phase::lingering) return read_more();
  budget_.count_read();
  take_requests();
}

void Connection::on_end_of_input() {
  framing_->end_input();
  if (phase_ == Phase::lingering) return abort(CloseReason::hung_up);
  take_requests();
}

void Connection::on_written() {
  if (is_closed()) return;
  outbox_.end_write();
  write_more();
  take_requests();
}

void Connection::take_requests() {
  if (!stream_->is_open()) return;
  guarded([this] {
    while (may_take_request()) {
      const auto request = framing_->next();
      if (const std::string owed = framing_->take_output(); !owed.empty()) {
        send_copy(owed);
        connections_.flush_soon(*this);
      }
      if (!request) return stop_taking_requests(request.error());
      budget_.count_request();
      take_line(*request);
    }
  });
}

void Connection::take_line(std::string_view line) {
  if (upgrade_ == Upgrade::possible) {
    upgrade_ = Upgrade::none;
    const auto first = proto::decode_request(line, connections_.limits().max_side);
    if (first.request && proto::is_one_of<proto::request::StartTls>(*first.request))
      return agree_to_tls(first.id);
  }
  Service& service = connections_.service();
  const auto action =
      framing_->is_terminal() ? dialect_.read(line, service.welcome()) : std::nullopt;
  if (!action) return service.receive(*id_, line);
  send_copy(action->output);
  connections_.flush_soon(*this);
  if (action->request) service.receive(*id_, proto::encode_request(*action->request));
  if (action->quit) hang_up(CloseReason::hung_up);
}

/// Bytes behind the request may have been put there by somebody on the path, who hopes that they
/// will pass for the client's own once the connection is encrypted.
void Connection::agree_to_tls(const proto::MaybeId& id) {
  if (framing_->has_more() || stream_->has_unread_input()) {
    log::rate_limited(log::Level::info,
                      "{} sent data after starttls without waiting for tls_ready.", address_);
    return finish(CloseReason::wrong_protocol);
  }
  send_copy(proto::encode_message(proto::TlsReady{}, id));
  upgrade_ = Upgrade::agreed;
  connections_.flush_soon(*this);
}

void Connection::begin_tls() {
  upgrade_ = Upgrade::begun;
  send_copy(connections_.service().welcome_line());
  connections_.set_deadline(*this, connections_.limits().tls_handshake);
  stream_->start_tls();
}

bool Connection::may_take_request() {
  const Limits& limits = connections_.limits();
  if (upgrade_ == Upgrade::agreed) return false;
  if (phase_ != Phase::serving || outbox_.is_full(limits) || !dialect_.takes_a_line()) return false;
  if (budget_.has_room(connections_.turn(), limits)) return true;
  connections_.resume_next_turn(*this);
  return false;
}

void Connection::stop_taking_requests(Framing::Stop why) {
  switch (why) {
    case Framing::Stop::needs_input: return read_more();
    case Framing::Stop::awaits_input: return;
    case Framing::Stop::input_ended: return hang_up(CloseReason::hung_up);
    case Framing::Stop::too_long: return hang_up(CloseReason::line_too_long);
    case Framing::Stop::spoke_tls:
      return refuse_protocol("TLS to the plain port",
                             "That is TLS, but this port speaks plain TCP.");
    case Framing::Stop::spoke_http:
      return refuse_protocol("HTTP to the game port",
                             "That is HTTP, but this port is for connectn and netcat. Browsers use "
                             "the server's web port, which is 6780 by default.");
    case Framing::Stop::sent_binary:
      return refuse_protocol("binary on a WebSocket",
                             "Send each request as a text message, not a binary one.");
  }
}

/// Any further requests that the client has sent are discarded.
void Connection::refuse_protocol(std::string_view what, std::string message) {
  log::rate_limited(log::Level::info, "{} spoke {}.", address_, what);
  send_copy(proto::encode_message(proto::Error{proto::ErrorCode::bad_json, std::move(message)}));
  finish(CloseReason::wrong_protocol);
}

void Connection::read_more() {
  if (const auto buffer = framing_->begin_read(); !buffer.empty()) stream_->read(buffer);
}

/// Gives the socket what it takes at once, and keeps a copy of the rest.
void Connection::write_what_is_ready() {
  const std::string_view bytes = stream_->is_open() ? outbox_.ready() : std::string_view();
  outbox_.keep_unsent(bytes.empty() ? 0 : stream_->write_now(bytes));
}

void Connection::write_more() {
  count_backlog();
  if (!stream_->is_open()) return;
  if (const auto bytes = outbox_.begin_write(); !bytes.empty()) return stream_->write(bytes);
  if (!outbox_.empty()) return;
  if (upgrade_ == Upgrade::agreed && phase_ == Phase::serving)
    return guarded([this] { begin_tls(); });
  if (phase_ != Phase::draining) return;
  phase_ = Phase::lingering;
  connections_.set_deadline(*this, connections_.limits().lingering);
  stream_->end_output();
  read_more();
}

/// The first reason given is the one that counts.
void Connection::hang_up(CloseReason reason) {
  if (phase_ != Phase::serving) return;
  phase_ = Phase::hung_up;
  connections_.service().metrics().count_disconnect(reason);
  log::rate_limited(log_level_for(reason), "Closing a connection from {}: {}.", address_,
                    name_of(reason));
  if (id_) connections_.service().hang_up(*id_, reason);
}

void Connection::count_backlog() {
  const std::size_t size = is_closed() ? 0 : outbox_.size();
  connections_.change_backlog(std::exchange(counted_backlog_, size), size);
}

}  // namespace connectn::server
