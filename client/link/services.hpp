#pragma once

#include "client/platform/network/network.hpp"
#include "client/platform/system/scheduler.hpp"
#include "client/saved/credentials.hpp"
#include "client/saved/profile.hpp"
#include "client/saved/saved_seats.hpp"

namespace connectn::client {

/// The world outside, as tables and front ends reach it. Tests supply a fake one.
struct Services {
  Scheduler& scheduler;
  Network& network;
  SeatStore& seats;
  Profile& profile;
  Credentials& credentials;
};

}  // namespace connectn::client
