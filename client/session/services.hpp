#pragma once

#include "client/platform/network.hpp"
#include "client/platform/scheduler.hpp"
#include "client/session/credentials.hpp"
#include "client/session/profile.hpp"
#include "client/session/saved_seats.hpp"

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
