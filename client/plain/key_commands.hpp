#pragma once

#include <optional>
#include <string>
#include <variant>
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

/// Each returns the exit status.
int carry_out(const Services& services, Console& console, const KeyCommand& command,
              const std::string& ca_file);
int sign_in_plainly(const Services& services, Console& console, const SignIn& wanted);

}  // namespace connectn::client
