#pragma once

#include <optional>
#include <span>
#include <string>

#include "proto/address/addresses.hpp"
#include "proto/address/invite.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// What to send to a friend, and what the sender should know about it.
struct Invitation {
  /// Such as `connectn join example.org/K7M2QX`.
  std::string command;
  /// Such as "This invite works only on your local network." Empty if anybody can use the command.
  std::string caveat;
  /// The room's address for a browser; empty if the server has no web page.
  std::string link;
  std::string link_caveat;
};

/// One of this machine's addresses, and whether anything listens there on the server's port.
struct OwnAddress {
  proto::HostAddress address;
  bool served = false;
};

/// A friend cannot use `localhost`, so the first address in `own` that the server listens on takes
/// its place.
Invitation make_invitation(const proto::Invite& invite, std::span<const OwnAddress> own,
                           const std::optional<proto::WebAddress>& web = {},
                           proto::InviteTo kind = proto::InviteTo::room);

/// Looks up this machine's addresses, and makes the invitation with them.
Invitation make_invitation(const proto::Invite& invite,
                           const std::optional<proto::WebAddress>& web = {},
                           proto::InviteTo kind = proto::InviteTo::room);

/// The command and the link with which another device takes what was handed over under `code`.
Invitation make_handover_invitation(const proto::Server& server, const std::string& code,
                                    const std::optional<proto::WebAddress>& web);

/// The address that the host has set for the server's links, such as https://play.example.net/c4.
std::optional<proto::Server> public_link(const std::optional<proto::WebAddress>& web);

}  // namespace connectn::client
