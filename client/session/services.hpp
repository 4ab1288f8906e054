#pragma once

#include "client/io/network.hpp"
#include "client/io/scheduler.hpp"
#include "client/saved/profile.hpp"
#include "client/saved/seats.hpp"

namespace connectn::client {

/// The world outside, as tables and front ends reach it. Tests supply a fake one.
struct Services {
  Scheduler& scheduler;
  Network& network;
  SeatStore& seats;
  Profile& profile;
};

}  // namespace connectn::client
