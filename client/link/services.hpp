#pragma once

#include "client/platform/network/network.hpp"
#include "client/platform/system/scheduler.hpp"
#include "client/saved/credentials.hpp"
#include "client/saved/local_games.hpp"
#include "client/saved/preference_store.hpp"
#include "client/saved/puzzle_progress.hpp"
#include "client/saved/saved_seats.hpp"

namespace connectn::client {

/// All that sessions and front ends use of the world outside: the clock, the network and the saved
/// files. Tests supply a fake clock and network.
struct Services {
  Scheduler& scheduler;
  Network& network;
  SeatStore& seats;
  PreferenceStore& preferences;
  Credentials& credentials;
  const LocalGames& local_games;
  const PuzzleProgress& puzzle_progress;
};

}  // namespace connectn::client
