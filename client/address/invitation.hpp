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
  /// Who can use it, unless anybody can.
  std::string caveat;
  /// The same room for a browser; empty if the server has no page.
  std::string link;
  std::string link_caveat;
};

/// One of this machine's addresses, and whether anything listens there on the server's port.
struct OwnAddress {
  proto::HostAddress address;
  bool served = false;
};

/// A friend cannot use `localhost`, so the best of `own` that is served takes its place.
Invitation make_invitation(proto::Invite invite, std::span<const OwnAddress> own,
                           const std::optional<proto::WebAddress>& web = {},
                           proto::InviteTo kind = proto::InviteTo::room);

/// The same, with this machine's addresses.
Invitation make_invitation(const proto::Invite& invite,
                           const std::optional<proto::WebAddress>& web = {},
                           proto::InviteTo kind = proto::InviteTo::room);

/// What a server's host has said that links begin with, if anything.
std::optional<proto::Server> public_link(const std::optional<proto::WebAddress>& web);

}  // namespace connectn::client
