#pragma once

#include "client/io/scheduler.hpp"
#include "client/plain/console.hpp"
#include "proto/message.hpp"

namespace connectn::client {

/// Steps through a game as the input says. When a script's input ends, the rest is printed.
void replay_plainly(Scheduler& scheduler, Console& console, const proto::Record& record);

}  // namespace connectn::client
