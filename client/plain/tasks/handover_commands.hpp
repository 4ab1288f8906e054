#pragma once

#include <optional>
#include <string>
#include <string_view>
#include "client/address/handover_link.hpp"
#include "client/link/services.hpp"
#include "client/menu/activity.hpp"
#include "client/platform/console/console.hpp"

namespace connectn::client {

/// `connectn handover`: leaves what `typed` names on its server, and prints how to take it. On
/// failure, this prints the reason and returns nothing.
std::optional<HandoverOffer> hand_over(const Services& services, Console& console,
                                       std::string_view typed, const std::string& ca_file);

struct TakeoverResult {
  int status = 0;
  /// The one game or tournament that the handover has brought, if it is ready to be opened.
  std::optional<Activity> next;
};

/// `connectn takeover`. If the user is another player on that server, a person is asked whether to
/// change, unless `may_change_player`.
TakeoverResult take_over(const Services& services, Console& console, const HandoverLink& link,
                         bool may_change_player);

}  // namespace connectn::client
