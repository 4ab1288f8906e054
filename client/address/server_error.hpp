#pragma once

#include <optional>
#include <string>

#include "proto/address/invite.hpp"

namespace connectn::client {

/// The server refused for want of its password. A front end asks the user for the password, and
/// then tries the same thing again.
struct PasswordNeeded {
  proto::Server server;
};

/// Why something that was asked of a server failed.
struct ServerError {
  /// Whole sentences for the user.
  std::string message;
  std::optional<PasswordNeeded> password_needed;
};

}  // namespace connectn::client
