#pragma once

#include <functional>
#include <string>

#include "client/link/message_channel.hpp"
#include "client/room/seat_keeper.hpp"
#include "client/saved/profile.hpp"

/// The name of a guest who gave none is the saved one. Without that, friends see the login name,
/// and strangers see the name that the server gives, such as "Player 1".
namespace connectn::client {

/// An entry with the name that is to be sent.
struct NamedEntry {
  Entry entry;
  /// It is a `join` under the login name, which is to be withheld unless the room is private.
  bool name_needs_private_room = false;
  /// What to tell the user if the name that they gave cannot be used.
  std::string warning;
};

NamedEntry with_default_name(Entry entry, const Profile& profile);

/// Asks whether a waiting room is out of the lobby for good. If the server does not show that, the
/// answer is false.
void ask_if_private(Link& link, const std::string& room, std::function<void(bool)> done);

}  // namespace connectn::client
