#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/address/invite.hpp"

namespace connectn::server::notify {

/// A URL that the host has told the server to post to.
struct ReceiverUrl {
  /// The scheme, host and port, which are safe to log. For ntfy it also has the path, so its
  /// `text()` is what the URL of each topic begins with.
  proto::Server server;
  /// The path and query of each request. A webhook's are its secret.
  std::string target;
  /// The `Authorization` header that the URL's `user:password@` stands for. It may be empty.
  std::string authorization;

  /// Reads the address of an ntfy server, which may have a path, but no query.
  static std::optional<ReceiverUrl> of_ntfy(std::string_view text);
  /// Reads a webhook's URL, and keeps its path and query exactly as they are written.
  static std::optional<ReceiverUrl> of_webhook(std::string_view text);
};

}  // namespace connectn::server::notify
