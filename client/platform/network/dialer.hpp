#pragma once

#include <expected>
#include <functional>
#include <string>
#include <vector>

#include "client/platform/network/network.hpp"
#include "client/platform/system/event_loop.hpp"

namespace connectn::client {

/// A host's numeric addresses, best first, or why it has none.
using Resolved = std::expected<std::vector<std::string>, std::string>;
/// Looks a host up. A resolver may block, as it runs on a thread of its own.
using Resolver = std::function<Resolved(const std::string& host)>;

Resolved system_resolver(const std::string& host);

/// A connected TCP socket, which its receiver must close.
struct Dialed {
  int descriptor = -1;
  bool is_v6 = false;
};

using DialResult = std::expected<Dialed, ConnectionFailure>;

/// Tries every address of a server. An address that stays silent holds up the next for only a
/// moment, and the first to answer wins.
[[nodiscard]] Subscription dial(EventLoop& loop, const proto::Server& server, Resolver resolver,
                                std::function<void(const DialResult&)> done);

}  // namespace connectn::client
