#pragma once

#include <expected>
#include <optional>
#include <string>

#include "proto/address/invite.hpp"

namespace connectn::client {

/// The proxy that `$http_proxy` or `$https_proxy` names for a link. There is none for a game port,
/// a local address, or a host in `$no_proxy`. An error says what is wrong with the variable.
std::expected<std::optional<proto::Server>, std::string> proxy_for(const proto::Server& server);

}  // namespace connectn::client
