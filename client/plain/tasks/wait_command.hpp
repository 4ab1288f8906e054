#pragma once

#include <optional>
#include <string>

#include "client/link/services.hpp"
#include "client/platform/console/console.hpp"

namespace connectn::client {

/// The status of `connectn wait` when its `--timeout` has passed, and nothing waits.
inline constexpr int exit_nothing_waits = 3;

struct WaitForTurn {
  /// Nothing for every server on which this user has a key or a seat.
  std::optional<proto::Server> server;
  std::optional<Millis> timeout;
  bool as_json = false;
  std::string ca_file;
};

/// `connectn wait`: blocks until a move or a challenge waits for the user, and prints a line for
/// each. Returns the exit status.
int wait_for_turn(const Services& services, Console& console, const WaitForTurn& wanted);

}  // namespace connectn::client
