#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/board.hpp"

namespace connectn::bench {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Who the players are. Each kind after the guests has registered.
enum class Players : std::uint8_t {
  guests,
  registered,
  /// They follow their games on the connection that holds their seat, as the page does.
  on_alerts,
  /// They follow their games on a second connection, as with `connectn wait`.
  on_alerts_elsewhere,
};

/// What the players do.
struct Workload {
  int games = 500;
  /// In each game.
  int spectators = 0;
  Shape shape;
  /// From everyone in a game having seen a move to the next one.
  Seconds think{0};
  Players players = Players::guests;
};

enum class Transport : std::uint8_t { encrypted, plain, websocket };

/// What is measured, where, and for how long.
struct Setup {
  /// The connectn-server program.
  std::string server;
  std::vector<std::string> server_flags;
  /// Holds the databases. It must be on a real disk, or commits cost nothing.
  std::string folder = "/var/tmp";
  Seconds duration{20};
  /// How players reach connectn-server.
  Transport transport = Transport::encrypted;
  /// Whether the limits for one client or address are lifted.
  bool lifts_limits = true;
  /// The processor core that servers are kept on, where there is one to spare.
  std::optional<int> server_core;
};

}  // namespace connectn::bench
