#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/http/messages.hpp"
#include "server/http/public_url.hpp"
#include "server/http/web_assets.hpp"

namespace connectn::server {

/// The web port's routes, as a pure function. No request changes anything.
struct Site {
  std::span<const WebAsset> assets;
  std::optional<PublicUrl> public_url;
  /// What links to this server can begin with, best first.
  std::function<std::vector<std::string>()> reachable_links;

  PageResponse respond(const PageRequest& request) const;
};

}  // namespace connectn::server
