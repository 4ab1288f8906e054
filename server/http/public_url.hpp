#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace connectn::server {

/// What links begin with, when players reach the server by a name or through a proxy.
struct PublicUrl {
  /// As a browser writes it: `https://games.example.org`, in lower case and without a usual port.
  std::string origin;
  /// Empty, or such as `/c4`.
  std::string prefix;

  static std::optional<PublicUrl> parse(std::string_view text);
  std::string text() const { return origin + prefix; }
};

/// Whether a page from `origin` may open a WebSocket to a server that it reached as `host`.
bool is_own_origin(std::string_view origin, std::string_view host,
                   const std::optional<PublicUrl>& public_url);

}  // namespace connectn::server
