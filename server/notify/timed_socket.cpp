#include "server/notify/timed_socket.hpp"

#include <boost/asio/write.hpp>
#include <utility>

namespace connectn::server::notify {

/// The handler of every operation. It notes the outcome where `await` looks for it.
struct TimedSocket::Completion {
  std::optional<std::pair<Error, std::size_t>>* outcome;

  void operator()(Error error, std::size_t bytes = 0) const { outcome->emplace(error, bytes); }
};

TimedSocket::TimedSocket(std::stop_token stop)
    : stop_(std::move(stop)), on_stop_(stop_, [this] { io_.stop(); }) {}

TimedSocket::Error TimedSocket::connect(const boost::asio::ip::tcp::endpoint& endpoint) {
  close();
  Error error;
  await([&](Completion done) { socket_.async_connect(endpoint, done); }, error);
  if (!error) std::ignore = socket_.set_option(boost::asio::ip::tcp::no_delay(true), error);
  return error;
}

std::expected<void, std::string> TimedSocket::start_tls(const std::string& host) {
  namespace ssl = boost::asio::ssl;
  if (!tls_context_) {
    ssl::context context(ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
    context.set_verify_mode(ssl::verify_peer);
    context.set_default_verify_paths();
    tls_context_ = std::move(context);
  }
  SSL* tls = tls_.emplace(socket_, *tls_context_).native_handle();
  X509_VERIFY_PARAM* checks = SSL_get0_param(tls);
  const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(checks, host.c_str()) == 1;
  if (!is_address && (X509_VERIFY_PARAM_set1_host(checks, host.c_str(), 0) != 1 ||
                      SSL_set_tlsext_host_name(tls, host.c_str()) != 1)) {
    return std::unexpected("no certificate can be checked against that name");
  }
  Error error;
  await([&](Completion done) { tls_->async_handshake(ssl::stream_base::client, done); }, error);
  if (!error) return {};
  const long verdict = SSL_get_verify_result(tls);
  return std::unexpected(verdict == X509_V_OK ? error.message()
                                              : X509_verify_cert_error_string(verdict));
}

void TimedSocket::close() {
  tls_.reset();
  Error ignored;
  std::ignore = socket_.close(ignored);
}

TimedSocket::Error TimedSocket::write(std::string_view bytes) {
  const auto buffer = boost::asio::buffer(bytes);
  Error error;
  await(
      [&](Completion done) {
        tls_ ? boost::asio::async_write(*tls_, buffer, done)
             : boost::asio::async_write(socket_, buffer, done);
      },
      error);
  return error;
}

std::size_t TimedSocket::read_some(boost::asio::mutable_buffer buffer, Error& error) {
  return await(
      [&](Completion done) {
        tls_ ? tls_->async_read_some(buffer, done) : socket_.async_read_some(buffer, done);
      },
      error);
}

std::size_t TimedSocket::await(const std::function<void(Completion)>& start, Error& error) {
  std::optional<std::pair<Error, std::size_t>> outcome;
  io_.restart();
  start(Completion{&outcome});
  // The restart forgets an earlier stop, so the token is asked after it.
  if (!stop_.stop_requested()) io_.run_until(deadline_);
  if (outcome) {
    error = outcome->first;
    return outcome->second;
  }

  // The operation refers to this frame and to the caller's buffer, so it has to end before they do.
  std::ignore = socket_.close(error);
  while (!outcome) {
    io_.restart();
    io_.run();
  }
  error = boost::asio::error::timed_out;
  return 0;
}

}  // namespace connectn::server::notify
