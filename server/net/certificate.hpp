#pragma once

#include <openssl/types.h>

#include <memory>
#include <optional>
#include <string>

namespace connectn::server {

/// The server's TLS certificate and key.
class Certificate {
 public:
  /// Throws a sentence that names the file at fault.
  Certificate(std::string certificate_file, std::string key_file);

  /// Reads the files again, for the connections to come. If that throws, the old certificate stays
  /// in use.
  void reload();

  /// A connection keeps the context that it was made from alive, also through a reload.
  SSL_CTX& context() const { return *context_; }

  /// A host that the certificate is valid for: a name without a wildcard, or else an address.
  std::optional<std::string> host_name() const;

 private:
  std::string certificate_file_;
  std::string key_file_;
  std::shared_ptr<SSL_CTX> context_;
};

}  // namespace connectn::server
