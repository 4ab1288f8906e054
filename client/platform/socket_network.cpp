#include "client/platform/socket_network.hpp"

#include <fmt/format.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>
#include <optional>

namespace connectn::client {
namespace {

namespace ssl = boost::asio::ssl;
using boost::asio::ip::tcp;
using boost::system::error_code;

/// Whether what came in place of a handshake was not TLS at all.
bool heard_plain_text(error_code error) {
  if (error.category() != boost::asio::error::get_ssl_category()) return false;
  const int reason = ERR_GET_REASON(static_cast<unsigned long>(error.value()));
  return reason == SSL_R_WRONG_VERSION_NUMBER || reason == SSL_R_PACKET_LENGTH_TOO_LONG;
}

Failure handshake_failure(error_code error, const SSL* tls) {
  if (heard_plain_text(error)) return {Failure::Cause::lacks_tls};
  const long verdict = SSL_get_verify_result(tls);
  if (verdict == X509_V_OK) {
    return {Failure::Cause::untrusted, "the TLS handshake failed (" + error.message() + ")"};
  }
  if (verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH) {
    return {Failure::Cause::untrusted, "its certificate is for another host name"};
  }
  const bool out_of_date =
      verdict == X509_V_ERR_CERT_HAS_EXPIRED || verdict == X509_V_ERR_CERT_NOT_YET_VALID;
  return {
      Failure::Cause::untrusted,
      fmt::format("its certificate is not trusted ({}){}", X509_verify_cert_error_string(verdict),
                  out_of_date ? "" : ". If its owner made it, pass their copy with --ca FILE")};
}

/// A socket and its buffers. Operations in flight keep it alive after its connection is gone.
class SocketStream : public std::enable_shared_from_this<SocketStream> {
 public:
  SocketStream(EventLoop& loop, proto::Server server, Connection::Listener listener)
      : server_(std::move(server)), listener_(std::move(listener)), socket_(loop.context()) {}

  void dialed(const DialResult& dialed) {
    if (!dialed) return fail(dialed.error());
    socket_.assign(dialed->is_v6 ? tcp::v6() : tcp::v4(), dialed->descriptor);
    error_code ignored;
    socket_.set_option(tcp::no_delay(true), ignored);  // NOLINT(bugprone-unused-return-value)
    if (server_.tls) return handshake();
    begin();
  }

  void send(std::string_view bytes) {
    queued_ += bytes;
    write_queued();
  }

  void hang_up() {
    ended_ = true;
    error_code ignored;
    socket_.close(ignored);  // NOLINT(bugprone-unused-return-value)
  }

 private:
  void handshake() {
    ssl::context context(ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    context.set_verify_mode(ssl::verify_peer);
    if (server_.ca_file.empty()) {
      context.set_default_verify_paths();
    } else if (SSL_CTX_load_verify_file(context.native_handle(), server_.ca_file.c_str()) != 1) {
      return fail({Failure::Cause::untrusted,
                   fmt::format("no PEM certificate could be read from {}", server_.ca_file)});
    }
    SSL* tls = tls_.emplace(socket_, context).native_handle();
    const char* host = server_.host.c_str();
    const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host) == 1;
    if (!is_address && (X509_VERIFY_PARAM_set1_host(SSL_get0_param(tls), host, 0) != 1 ||
                        SSL_set_tlsext_host_name(tls, host) != 1)) {
      return fail({Failure::Cause::untrusted, "no certificate can be checked against that name"});
    }
    tls_->async_handshake(ssl::stream_base::client, [self = shared_from_this()](error_code error) {
      if (error) return self->fail(handshake_failure(error, self->tls_->native_handle()));
      self->begin();
    });
  }

  void begin() {
    open_ = true;
    write_queued();
    read_more();
  }

  void read_more() {
    if (ended_) return;
    auto done = [self = shared_from_this()](error_code error, std::size_t size) {
      if (self->ended_) return;
      if (error) return self->fail({Failure::Cause::closed});
      self->listener_.received({self->received_.data(), size});
      self->read_more();
    };
    if (tls_) return tls_->async_read_some(boost::asio::buffer(received_), done);
    socket_.async_read_some(boost::asio::buffer(received_), done);
  }

  void write_queued() {
    if (!open_ || ended_ || !writing_.empty() || queued_.empty()) return;
    writing_.swap(queued_);
    // A failed write is left for the reader to notice, which may first get the server's last words.
    auto done = [self = shared_from_this()](error_code error, std::size_t /*size*/) {
      if (error) return;
      self->writing_.clear();
      self->write_queued();
    };
    if (tls_) return boost::asio::async_write(*tls_, boost::asio::buffer(writing_), done);
    boost::asio::async_write(socket_, boost::asio::buffer(writing_), done);
  }

  void fail(const Failure& failure) {
    if (ended_) return;
    hang_up();
    listener_.failed(failure);
  }

  proto::Server server_;
  Connection::Listener listener_;
  tcp::socket socket_;
  std::optional<ssl::stream<tcp::socket&>> tls_;
  std::array<char, 16384> received_{};
  std::string queued_;
  std::string writing_;
  bool open_ = false;
  bool ended_ = false;
};

class SocketConnection final : public Connection {
 public:
  SocketConnection(std::shared_ptr<SocketStream> stream, Subscription dialing)
      : stream_(std::move(stream)), dialing_(std::move(dialing)) {}
  ~SocketConnection() override { stream_->hang_up(); }

  void send(std::string_view bytes) override { stream_->send(bytes); }

 private:
  std::shared_ptr<SocketStream> stream_;
  Subscription dialing_;
};

}  // namespace

std::unique_ptr<Connection> SocketNetwork::connect(const proto::Server& server,
                                                   Connection::Listener listener) {
  auto stream = std::make_shared<SocketStream>(loop_, server, std::move(listener));
  Subscription dialing = dial(loop_, server, resolver_,
                              [stream](const DialResult& dialed) { stream->dialed(dialed); });
  return std::make_unique<SocketConnection>(std::move(stream), std::move(dialing));
}

}  // namespace connectn::client
