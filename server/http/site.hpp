#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "server/http/public_url.hpp"
#include "server/http/web_assets.hpp"

namespace connectn::server {

/// What the routes look at in a request.
struct PageRequest {
  std::string_view method;
  std::string_view target;
  std::string_view host;
  std::string_view accept_encoding;
  std::optional<std::string_view> origin;
  bool wants_websocket = false;
  bool has_body = false;
  /// It came from the server's own machine, and through no proxy.
  bool is_local = false;
};

struct PageResponse {
  static constexpr unsigned switching_protocols = 101;

  unsigned status = 200;
  std::vector<std::pair<std::string_view, std::string>> headers;
  std::string body;
};

/// The web port's routes, as a pure function. No request changes anything.
struct Site {
  std::span<const WebAsset> assets;
  std::optional<PublicUrl> public_url;
  /// What links to this server can begin with, best first.
  std::function<std::vector<std::string>()> reachable_links;

  PageResponse respond(const PageRequest& request) const;
};

/// A plain sentence, with the headers that every response has.
PageResponse text_page(unsigned status, std::string_view sentence);

}  // namespace connectn::server
