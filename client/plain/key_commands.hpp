#pragma once

#include <optional>
#include <string>
#include <variant>
#include "client/plain/waiting.hpp"
#include "client/platform/console/console.hpp"
#include "client/players/sign_in.hpp"

/// The commands about saved keys.
namespace connectn::client {

struct LogIn {
  proto::Server server;
};

struct LogOut {
  std::optional<proto::Server> server;
};

struct WhoAmI {
  std::optional<proto::Server> server;
  bool shows_key = false;
};

using KeyCommand = std::variant<LogIn, LogOut, WhoAmI>;

/// Returns the exit status.
int carry_out(const Services& services, Console& console, const KeyCommand& command,
              const std::string& ca_file);

/// Registers or logs in, and prints the result.
Attempt sign_in_plainly(const Services& services, Console& console, const SignIn& wanted);

}  // namespace connectn::client
