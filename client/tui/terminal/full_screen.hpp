#pragma once

#include <optional>

#include "client/commands/command.hpp"
#include "client/io/event_loop.hpp"
#include "client/table/services.hpp"

namespace connectn::client {

/// Carries out an activity on the whole terminal, and returns the exit status. Nothing, having
/// done nothing, if there is no terminal that can show it.
std::optional<int> run_full_screen(EventLoop& loop, const Services& services,
                                   const Switches& switches, const Activity& activity);

}  // namespace connectn::client
