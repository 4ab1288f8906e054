#pragma once

#include <openssl/types.h>

#include <array>
#include <boost/asio/compose.hpp>
#include <boost/asio/post.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "server/net/handshake_queue.hpp"
#include "server/net/sockets.hpp"

namespace connectn::server {

/// What a listener needs to speak TLS.
struct TlsSetup {
  SSL_CTX& context;
  HandshakeQueue& handshakes;
};

/// A client's TCP socket, with or without TLS on it, as an Asio stream.
///
/// OpenSSL works on the socket itself. Asio's own TLS stream would hold 68 KiB of buffers for each
/// player, and would do handshakes ahead of the games.
class ClientSocket {
 public:
  using executor_type = Socket::executor_type;

  enum class Handshake : std::uint8_t { done, hung_up, not_tls, failed };
  /// `reason` is OpenSSL's, for one that failed.
  using OnHandshake = std::function<void(Handshake, std::string_view reason)>;

  explicit ClientSocket(Socket socket);
  /// Nothing may be read or written before `handshake` has ended. After `not_tls`, it is plain.
  ClientSocket(Socket socket, const TlsSetup& tls);

  /// `done` must keep this object alive. It is not called once the socket is closed.
  void handshake(OnHandshake done);
  bool needs_handshake() const { return handshakes_ != nullptr; }
  /// Whether the client has sent anything of a handshake.
  bool began_handshake() const;
  /// Gives up TLS before a byte of it has passed.
  void fall_back_to_plain();

  executor_type get_executor() { return socket_.get_executor(); }

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_read_some(buffers, std::forward<Handler>(handler));
    const asio::mutable_buffer first = *asio::buffer_sequence_begin(buffers);
    retry_until_done(
        [this, first] { return tls_read({static_cast<char*>(first.data()), first.size()}); },
        std::forward<Handler>(handler));
  }

  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    if (!tls_) return socket_.async_write_some(buffers, std::forward<Handler>(handler));
    retry_until_done(
        [this, buffers] {
          // Gathered, so that a frame's header and payload are one record and one packet.
          std::array<char, largest_record> record;
          return tls_write({record.data(), asio::buffer_copy(asio::buffer(record), buffers)});
        },
        std::forward<Handler>(handler));
  }

  /// Writes what fits without waiting. An error reads as nothing written, and shows itself in the
  /// next `async_write_some`, which must begin with the bytes that were not taken.
  std::size_t write_now(std::string_view bytes);

  /// Tells the client that nothing more will come. What it still sends is read undecrypted.
  void end_output();
  void close();
  Socket& tcp() { return socket_; }

 private:
  static constexpr std::size_t largest_record = 16384;

  /// One try at a TLS operation: it is done, has failed, or has to wait for the socket.
  struct Attempt {
    std::size_t size = 0;
    error_code error;
    std::optional<Socket::wait_type> wait;
  };

  template <typename Try, typename Handler>
  void retry_until_done(Try attempt, Handler&& handler) {
    asio::async_compose<Handler, void(error_code, std::size_t)>(
        [this, attempt, has_waited = false, last = std::optional<Attempt>()](
            auto& self, error_code error = {}) mutable {
          if (!last) last = error ? Attempt{.error = error} : attempt();
          const Attempt result = *last;
          const bool may_complete = std::exchange(has_waited, true);
          if (result.wait) {
            last.reset();
            socket_.async_wait(*result.wait, std::move(self));
          } else if (may_complete) {
            self.complete(result.error, result.size);
          } else {
            // A handler must not run inside the call that began its operation.
            asio::post(get_executor(), std::move(self));
          }
        },
        handler, socket_);
  }

  Attempt tls_read(std::span<char> buffer);
  Attempt tls_write(std::string_view bytes);
  Attempt outcome_of(int status, std::size_t size);
  void queue_handshake_step(Socket::wait_type wait, OnHandshake done);
  void take_handshake_step(OnHandshake done);

  Socket socket_;
  std::unique_ptr<SSL, void (*)(SSL*)> tls_;
  /// Until the handshake has ended.
  HandshakeQueue* handshakes_ = nullptr;
};

}  // namespace connectn::server
