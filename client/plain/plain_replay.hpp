#pragma once

#include "client/platform/console.hpp"
#include "client/platform/scheduler.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// Steps through a game as the input says. When a script's input ends, the rest is printed.
void replay_plainly(Scheduler& scheduler, Console& console, const proto::Record& record);

}  // namespace connectn::client
