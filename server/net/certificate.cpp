#include "server/net/certificate.hpp"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <system_error>

#include <ctime>

#include "proto/messages/starttls.hpp"
#include "server/service/log.hpp"

namespace connectn::server {
namespace {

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

std::shared_ptr<SSL_CTX> new_tls_context(int oldest_version) {
  std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  SSL_CTX* const handle = context.get();
  if (handle == nullptr) throw std::bad_alloc();
  SSL_CTX_set_min_proto_version(handle, oldest_version);
  SSL_CTX_set_options(
      handle, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_COMPRESSION | SSL_OP_IGNORE_UNEXPECTED_EOF);
  SSL_CTX_set_session_cache_mode(handle, SSL_SESS_CACHE_OFF);
  // An idle connection holds no buffers. What a socket did not take is offered again from a copy.
  SSL_CTX_set_mode(handle, SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ENABLE_PARTIAL_WRITE |
                               SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
  SSL_CTX_set_read_ahead(handle, 1);
  return context;
}

/// Signs a certificate that has no end, which RFC 5280 writes as the last second of 9999.
bool sign_itself(X509* certificate, EVP_PKEY* key) {
  constexpr std::string_view common_name = "connectn";
  const std::unique_ptr<X509_NAME, decltype(&X509_NAME_free)> name(X509_NAME_new(), X509_NAME_free);
  return name &&
         X509_NAME_add_entry_by_NID(name.get(), NID_commonName, MBSTRING_ASC,
                                    reinterpret_cast<const unsigned char*>(common_name.data()),
                                    static_cast<int>(common_name.size()), -1, 0) == 1 &&
         X509_set_subject_name(certificate, name.get()) == 1 &&
         X509_set_issuer_name(certificate, name.get()) == 1 &&
         ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
         ASN1_TIME_set_string_X509(X509_getm_notBefore(certificate), "20000101000000Z") == 1 &&
         ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") == 1 &&
         X509_set_pubkey(certificate, key) == 1 && X509_sign(certificate, key, EVP_sha256()) > 0;
}

}  // namespace

std::shared_ptr<SSL_CTX> identity_context(std::span<const unsigned char> key) {
  const unsigned char* next = key.data();
  const std::unique_ptr<EVP_PKEY, void (*)(EVP_PKEY*)> pair(
      d2i_AutoPrivateKey(nullptr, &next, std::ssize(key)), EVP_PKEY_free);
  const std::unique_ptr<X509, void (*)(X509*)> certificate(X509_new(), X509_free);
  std::shared_ptr<SSL_CTX> context = new_tls_context(TLS1_3_VERSION);
  SSL_CTX_set1_groups_list(context.get(), proto::starttls_groups);
  // Every connection proves the key afresh, so tickets would only cost time.
  SSL_CTX_set_num_tickets(context.get(), 0);
  // There is no chain, and looking for one would be a part of every handshake.
  SSL_CTX_set_mode(context.get(), SSL_MODE_NO_AUTO_CHAIN);
  if (!pair || !certificate || !sign_itself(certificate.get(), pair.get()) ||
      SSL_CTX_use_cert_and_key(context.get(), certificate.get(), pair.get(), nullptr, 1) != 1) {
    throw std::runtime_error("OpenSSL cannot make a certificate of the server's key.");
  }
  return context;
}

Certificate::Certificate(std::string certificate_file, std::string key_file)
    : certificate_file_(std::move(certificate_file)), key_file_(std::move(key_file)) {
  reload();
}

void Certificate::reload() {
  require_readable("certificate", certificate_file_);
  require_readable("key", key_file_);
  std::shared_ptr<SSL_CTX> context = new_tls_context(TLS1_2_VERSION);
  SSL_CTX* const handle = context.get();
  // Otherwise an encrypted key would make OpenSSL stop the server to ask at the terminal.
  SSL_CTX_set_default_passwd_cb(handle, [](char*, int, int, void*) { return 0; });

  if (SSL_CTX_use_certificate_chain_file(handle, certificate_file_.c_str()) != 1) {
    const char* reason = ERR_reason_error_string(ERR_get_error());
    ERR_clear_error();
    throw std::runtime_error(fmt::format("The TLS certificate {} is not a usable PEM chain: {}.",
                                         certificate_file_,
                                         reason != nullptr ? reason : "unreadable"));
  }
  if (SSL_CTX_use_PrivateKey_file(handle, key_file_.c_str(), SSL_FILETYPE_PEM) != 1 ||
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

std::optional<std::string> Certificate::host_name() const {
  const X509* certificate = SSL_CTX_get0_certificate(context_.get());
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
