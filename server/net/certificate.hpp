#pragma once

#include <memory>
#include <string>

#include "server/net/sockets.hpp"

namespace boost::asio::ssl {
class context;  // NOLINT(readability-identifier-naming): the name is Asio's
}

namespace connectn::server {

/// The server's certificate, and the connections that use it.
class Tls {
 public:
  /// Throws a sentence that names the file at fault.
  Tls(std::string certificate_file, std::string key_file);

  /// Reads the files again, for the connections to come. If that throws, the old ones stay.
  void reload();

  /// The address is for the log.
  std::unique_ptr<Stream> make_stream(Socket socket, Address address) const;

  /// A host that the certificate is good for: a name without a wildcard, or else an address.
  std::optional<std::string> host_name() const;

 private:
  std::string certificate_file_;
  std::string key_file_;
  std::shared_ptr<asio::ssl::context> context_;
};

}  // namespace connectn::server
