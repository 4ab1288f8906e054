#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <chrono>
#include <expected>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "common/game/time.hpp"

namespace connectn::server::notify {

/// An outgoing connection, with or without TLS, whose calls block until a deadline at the latest,
/// or until a stop is requested.
class TimedSocket {
 public:
  using Error = boost::system::error_code;

  explicit TimedSocket(std::stop_token stop);

  /// Sets the one deadline that all the following calls share.
  void expire_after(Millis timeout) { deadline_ = std::chrono::steady_clock::now() + timeout; }

  Error connect(const boost::asio::ip::tcp::endpoint& endpoint);
  /// Checks the peer's certificate against `host` and the system's roots. The error is the reason.
  std::expected<void, std::string> start_tls(const std::string& host);
  bool is_open() const { return socket_.is_open(); }
  void close();

  Error write(std::string_view bytes);
  /// Returns how many bytes it has put into `buffer`.
  std::size_t read_some(boost::asio::mutable_buffer buffer, Error& error);

 private:
  struct Completion;

  std::size_t await(const std::function<void(Completion)>& start, Error& error);

  boost::asio::io_context io_;
  std::stop_token stop_;
  std::stop_callback<std::function<void()>> on_stop_;
  std::chrono::steady_clock::time_point deadline_;
  boost::asio::ip::tcp::socket socket_{io_};
  /// It is made when it is first needed, and then kept, as loading the roots is slow.
  std::optional<boost::asio::ssl::context> tls_context_;
  std::optional<boost::asio::ssl::stream<boost::asio::ip::tcp::socket&>> tls_;
};

}  // namespace connectn::server::notify
