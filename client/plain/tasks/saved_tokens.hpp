#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/link/conversation.hpp"
#include "client/platform/console/console.hpp"

/// Asks a server something with a tournament's saved token, which goes only to the server that it
/// belongs to.
namespace connectn::client {

/// Makes the request that carries the organizer's token. Its reply must be `standings`.
using OrganizerRequest = std::function<proto::Request(const std::string& token)>;

Answer<proto::Standings> ask_as_organizer(const Services& services, Console& console,
                                          const proto::Invite& invite,
                                          const OrganizerRequest& request);

/// Returns to a saved entry, and then sends one more request.
struct EntryErrand {
  proto::Invite invite;
  /// Which entry, if several are saved.
  std::optional<std::string> name;
  std::optional<std::string> new_name;
  /// Its reply must be `standings`.
  proto::Request request;
};

/// The standings have the entry as `you`.
Answer<proto::Standings> ask_as_entrant(const Services& services, Console& console,
                                        const EntryErrand& errand);

}  // namespace connectn::client
