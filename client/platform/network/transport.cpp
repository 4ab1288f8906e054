#include "client/platform/network/transport.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/asio/read_until.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>

#include <openssl/sha.h>
#include <openssl/x509.h>
#include <array>
#include <span>
#include "proto/messages/bounds.hpp"
#include "proto/messages/starttls.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

namespace ssl = boost::asio::ssl;
using boost::asio::ip::tcp;
using boost::system::error_code;

constexpr std::size_t longest_proxy_reply = 16384;

/// Whether what came in place of a handshake was not TLS at all.
bool heard_plain_text(error_code error) {
  if (error.category() != boost::asio::error::get_ssl_category()) return false;
  const int reason = ERR_GET_REASON(static_cast<unsigned long>(error.value()));
  return reason == SSL_R_WRONG_VERSION_NUMBER || reason == SSL_R_PACKET_LENGTH_TOO_LONG;
}

ConnectionFailure handshake_failure(error_code error, const SSL* tls, const std::string& ca_file) {
  if (heard_plain_text(error)) return {ConnectionFailure::Cause::lacks_tls};
  const long verdict = SSL_get_verify_result(tls);
  if (verdict == X509_V_OK) {
    return {ConnectionFailure::Cause::untrusted,
            "the TLS handshake failed (" + error.message() + ")"};
  }
  if (verdict == X509_V_ERR_HOSTNAME_MISMATCH || verdict == X509_V_ERR_IP_ADDRESS_MISMATCH) {
    return {ConnectionFailure::Cause::untrusted, "its certificate is for another host name"};
  }
  std::string advice;
  if (verdict != X509_V_ERR_CERT_HAS_EXPIRED && verdict != X509_V_ERR_CERT_NOT_YET_VALID) {
    advice = ca_file.empty() ? ". If its owner made it, pass their copy with --ca FILE"
                             : fmt::format(". {} holds neither it nor its issuer's", ca_file);
  }
  return {ConnectionFailure::Cause::untrusted,
          fmt::format("its certificate is not trusted ({}){}",
                      X509_verify_cert_error_string(verdict), advice)};
}

/// The first 32 hex digits of the SHA-256 of the certificate's public key.
Transport::ProvenId id_of_peer(const SSL* tls) {
  const X509* certificate = SSL_get0_peer_certificate(tls);
  unsigned char* key = nullptr;
  const int size = certificate != nullptr ? i2d_PUBKEY(X509_get0_pubkey(certificate), &key) : 0;
  if (size <= 0) {
    return std::unexpected(
        ConnectionFailure{ConnectionFailure::Cause::untrusted, "it has shown no key"});
  }
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(key, static_cast<std::size_t>(size), digest.data());
  OPENSSL_free(key);
  return fmt::format("{:02x}", fmt::join(std::span(digest).first(proto::token_length / 2), ""));
}

std::optional<ConnectionFailure> tunnel_failure(std::string_view reply) {
  if (!reply.starts_with("HTTP/"))
    return ConnectionFailure{ConnectionFailure::Cause::unreachable,
                             "your HTTP proxy gave no answer"};
  const std::string_view status = reply.substr(reply.find(' ') + 1);
  if (status.starts_with('2')) return std::nullopt;
  return ConnectionFailure{
      ConnectionFailure::Cause::unreachable,
      fmt::format(R"(your HTTP proxy answered "{}". $no_proxy names hosts to reach without it)",
                  proto::clean_text(status.substr(0, status.find('\r')), 80))};
}

}  // namespace

void Transport::adopt(const Dialed& dialed) {
  socket_.assign(dialed.is_v6 ? tcp::v6() : tcp::v4(), dialed.descriptor);
  error_code ignored;
  socket_.set_option(tcp::no_delay(true), ignored);  // NOLINT(bugprone-unused-return-value)
}

void Transport::tunnel(const proto::Server& server, OpenHandler done) {
  auto answered = [this, done = std::move(done)](error_code error, std::size_t /*size*/) {
    done(tunnel_failure(error ? "" : proxy_text_));
  };
  proxy_text_ = fmt::format("CONNECT {0} HTTP/1.1\r\nHost: {0}\r\n\r\n", server.host_and_port());
  boost::asio::async_write(socket_, boost::asio::buffer(proxy_text_),
                           [this, answered = std::move(answered)](error_code /*left to the read*/,
                                                                  std::size_t /*size*/) {
                             proxy_text_.clear();
                             // The server waits to be spoken to, so nothing follows the proxy's
                             // header.
                             boost::asio::async_read_until(
                                 socket_,
                                 boost::asio::dynamic_buffer(proxy_text_, longest_proxy_reply),
                                 "\r\n\r\n", answered);
                           });
}

void Transport::read_some(boost::asio::mutable_buffer buffer, TransferHandler done) {
  if (tls_) return tls_->async_read_some(buffer, std::move(done));
  socket_.async_read_some(buffer, std::move(done));
}

void Transport::write_some(const std::vector<boost::asio::const_buffer>& buffers,
                           TransferHandler done) {
  if (tls_) return tls_->async_write_some(buffers, std::move(done));
  socket_.async_write_some(buffers, std::move(done));
}

void Transport::close() {
  error_code ignored;
  socket_.close(ignored);  // NOLINT(bugprone-unused-return-value)
}

void Transport::secure(const proto::Server& server, OpenHandler done) {
  if (!server.tls) return done(std::nullopt);
  ssl::context context(ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  context.set_verify_mode(ssl::verify_peer);
  if (server.ca_file.empty()) {
    context.set_default_verify_paths();
  } else if (SSL_CTX_load_verify_file(context.native_handle(), server.ca_file.c_str()) != 1) {
    return done(
        ConnectionFailure{ConnectionFailure::Cause::untrusted,
                          fmt::format("no PEM certificate could be read from {}", server.ca_file)});
  }
  SSL* tls = tls_.emplace(socket_, context).native_handle();
  X509_VERIFY_PARAM* checks = SSL_get0_param(tls);
  // A certificate that the user names is trusted as it stands, whoever signed it.
  if (!server.ca_file.empty()) X509_VERIFY_PARAM_set_flags(checks, X509_V_FLAG_PARTIAL_CHAIN);
  const char* host = server.host.c_str();
  const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(checks, host) == 1;
  if (!is_address && (X509_VERIFY_PARAM_set1_host(checks, host, 0) != 1 ||
                      SSL_set_tlsext_host_name(tls, host) != 1)) {
    return done(ConnectionFailure{ConnectionFailure::Cause::untrusted,
                                  "no certificate can be checked against that name"});
  }
  tls_->async_handshake(ssl::stream_base::client, [tls, ca_file = server.ca_file,
                                                   done = std::move(done)](error_code error) {
    done(error ? std::optional(handshake_failure(error, tls, ca_file)) : std::nullopt);
  });
}

void Transport::start_tls(std::function<void(const ProvenId&)> done) {
  ssl::context context(ssl::context::tls_client);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_3_VERSION);
  SSL_CTX_set1_groups_list(context.native_handle(), proto::starttls_groups);
  // The handshake still proves that the server holds the private half of its certificate's key.
  context.set_verify_mode(ssl::verify_none);
  const SSL* tls = tls_.emplace(socket_, context).native_handle();
  tls_->async_handshake(ssl::stream_base::client, [tls, done = std::move(done)](error_code error) {
    if (!error) return done(id_of_peer(tls));
    done(std::unexpected(ConnectionFailure{ConnectionFailure::Cause::untrusted,
                                           "the TLS handshake failed (" + error.message() + ")"}));
  });
}

}  // namespace connectn::client
