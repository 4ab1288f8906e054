#include "server/net/tls.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <openssl/x509v3.h>
#include <unistd.h>

#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>

#include <ctime>

#include "proto/json/codec.hpp"
#include "server/service/log.hpp"

namespace connectn::server {
namespace {

namespace ssl = asio::ssl;

class TlsStream final : public Stream {
 public:
  TlsStream(Socket socket, Address address, std::shared_ptr<ssl::context> context)
      : socket_(std::move(socket)), address_(std::move(address)), context_(std::move(context)) {}

 private:
  /// The first byte tells TLS from plain text, and a silent client costs no TLS buffers.
  void open() override {
    socket_.async_receive(asio::buffer(&first_byte_, 1), Socket::message_peek,
                          [this, owner = shared_owner()](error_code error, std::size_t) {
                            constexpr char handshake_record = 0x16;
                            if (error || !socket_.is_open())
                              return owner->abort(CloseReason::hung_up);
                            if (first_byte_ == handshake_record) return handshake();
                            log::rate_limited(log::Level::info,
                                              "{} spoke plain text to the TLS port.", address_);
                            say_that_this_is_tls();
                            owner->abort(CloseReason::wrong_protocol);
                          });
  }

  bool is_open() const override { return is_open_; }

  void give_up_opening() override {
    if (!stream_) say_that_this_is_tls();
  }

  void handshake() {
    stream_.emplace(socket_, *context_);
    stream_->async_handshake(
        ssl::stream_base::server, [this, owner = shared_owner()](error_code error) {
          if (!socket_.is_open()) return;
          is_open_ = !error;
          if (!error) return owner->on_open();
          log::rate_limited(log::Level::info, "The TLS handshake with {} failed: {}.", address_,
                            error.message());
          owner->abort(CloseReason::tls_handshake);
        });
  }

  void say_that_this_is_tls() {
    const std::string line = proto::encode_message(proto::Error{
        proto::ErrorCode::bad_request,
        "This port speaks TLS. Put tls:// before the server's name, or use ncat --ssl."});
    error_code ignored;
    socket_.write_some(asio::buffer(line), ignored);
    // Closing on unread input would reset the connection.
    std::array<char, proto::Bounds::request_bytes> unread;
    socket_.read_some(asio::buffer(unread), ignored);
  }

  void read(std::span<char> buffer) override {
    stream_->async_read_some(
        asio::buffer(buffer.data(), buffer.size()),
        [owner = shared_owner()](error_code error, std::size_t size) {
          if (error == asio::error::eof || error == ssl::error::stream_truncated) {
            return owner->on_end_of_input();
          }
          return error ? owner->abort(close_reason_for(error)) : owner->on_read(size);
        });
  }

  std::size_t write_now(std::string_view /*bytes*/) override { return 0; }

  void write(std::string_view bytes) override {
    asio::async_write(*stream_, asio::buffer(bytes),
                      [owner = shared_owner()](error_code error, std::size_t /*size*/) {
                        return error ? owner->abort(close_reason_for(error)) : owner->on_written();
                      });
  }

  void end_output() override {
    // Marked as received, so that this only sends close_notify and leaves reading to `read`.
    SSL* const handle = stream_->native_handle();
    SSL_set_shutdown(handle, SSL_get_shutdown(handle) | SSL_RECEIVED_SHUTDOWN);
    stream_->async_shutdown([this, owner = shared_owner()](error_code /*error*/) {
      if (socket_.is_open()) ::shutdown(socket_.native_handle(), SHUT_WR);
    });
  }

  void close() override {
    error_code ignored;
    std::ignore = socket_.close(ignored);
  }

  Socket socket_;
  Address address_;
  std::shared_ptr<ssl::context> context_;
  std::optional<ssl::stream<Socket&>> stream_;
  char first_byte_ = 0;
  bool is_open_ = false;
};

void require_readable(std::string_view what, const std::string& file) {
  if (access(file.c_str(), R_OK) == 0) return;
  throw std::runtime_error(fmt::format("Cannot read the TLS {} {}: {}.", what, file,
                                       std::generic_category().message(errno)));
}

bool has_expired(const SSL_CTX* context) {
  const ASN1_TIME* end = X509_get0_notAfter(SSL_CTX_get0_certificate(context));
  const int order = ASN1_TIME_cmp_time_t(end, std::time(nullptr));
  return order == -1 || order == 0;
}

/// A DNS name without a wildcard, or an address, as a player would type it.
std::optional<std::string> typed_form(const GENERAL_NAME& name) {
  if (name.type != GEN_DNS && name.type != GEN_IPADD) return std::nullopt;
  const ASN1_STRING* value = name.type == GEN_DNS ? name.d.dNSName : name.d.iPAddress;
  const std::string bytes(reinterpret_cast<const char*>(ASN1_STRING_get0_data(value)),
                          static_cast<std::size_t>(ASN1_STRING_length(value)));
  if (name.type == GEN_DNS) {
    const auto is_plain = [](unsigned char c) { return std::isalnum(c) || c == '.' || c == '-'; };
    return std::ranges::all_of(bytes, is_plain) ? std::optional(bytes) : std::nullopt;
  }
  if (bytes.size() != sizeof(in_addr) && bytes.size() != sizeof(in6_addr)) return std::nullopt;
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(bytes.size() == sizeof(in_addr) ? AF_INET : AF_INET6, bytes.data(), text.data(),
                   text.size());
}

}  // namespace

Tls::Tls(std::string certificate_file, std::string key_file)
    : certificate_file_(std::move(certificate_file)), key_file_(std::move(key_file)) {
  reload();
}

void Tls::reload() {
  require_readable("certificate", certificate_file_);
  require_readable("key", key_file_);
  auto context = std::make_shared<ssl::context>(ssl::context::tls_server);
  SSL_CTX* const handle = context->native_handle();
  SSL_CTX_set_min_proto_version(handle, TLS1_2_VERSION);
  SSL_CTX_set_options(handle, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_COMPRESSION);
  SSL_CTX_set_session_cache_mode(handle, SSL_SESS_CACHE_OFF);
  // Otherwise an encrypted key would make OpenSSL stop the server to ask at the terminal.
  context->set_password_callback([](std::size_t, auto) { return std::string(); });

  error_code error;
  if (context->use_certificate_chain_file(certificate_file_, error)) {
    throw std::runtime_error(fmt::format("The TLS certificate {} is not a usable PEM chain: {}.",
                                         certificate_file_, error.message()));
  }
  if (context->use_private_key_file(key_file_, ssl::context::pem, error) ||
      SSL_CTX_check_private_key(handle) != 1) {
    ERR_clear_error();
    throw std::runtime_error(
        fmt::format("The TLS key {} is not the unencrypted PEM key of the certificate {}.",
                    key_file_, certificate_file_));
  }
  if (has_expired(handle)) {
    const auto complaint = fmt::format("The TLS certificate {} has expired.", certificate_file_);
    if (context_) throw std::runtime_error(complaint);
    // Refusing to start would stop the games on the plain port too.
    log::write(log::Level::error, "{} Clients will refuse it.", complaint);
  }
  context_ = std::move(context);
}

std::unique_ptr<Stream> Tls::make_stream(Socket socket, Address address) const {
  return std::make_unique<TlsStream>(std::move(socket), std::move(address), context_);
}

std::optional<std::string> Tls::host_name() const {
  const X509* certificate = SSL_CTX_get0_certificate(context_->native_handle());
  const std::unique_ptr<GENERAL_NAMES, void (*)(GENERAL_NAMES*)> names(
      static_cast<GENERAL_NAMES*>(
          X509_get_ext_d2i(certificate, NID_subject_alt_name, nullptr, nullptr)),
      GENERAL_NAMES_free);
  std::optional<std::string> first_address;
  for (int k = 0; k < sk_GENERAL_NAME_num(names.get()); ++k) {
    const GENERAL_NAME& name = *sk_GENERAL_NAME_value(names.get(), k);
    auto host = typed_form(name);
    if (host && name.type == GEN_DNS) return host;
    if (!first_address) first_address = std::move(host);
  }
  return first_address;
}

}  // namespace connectn::server
