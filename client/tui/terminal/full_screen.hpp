#pragma once

#include <optional>

#include "client/link/services.hpp"
#include "client/menu/activity.hpp"
#include "client/menu/menu.hpp"
#include "client/platform/system/event_loop.hpp"

namespace connectn::client {

/// Carries out an activity on the whole terminal, and returns the exit status. Nothing if there
/// is no terminal that can show it; a person who is there is then told why.
std::optional<int> run_full_screen(EventLoop& loop, const Services& services, const Menu& menu,
                                   const GlobalFlags& flags, const Activity& activity);

}  // namespace connectn::client
