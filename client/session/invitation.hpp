#pragma once

#include <span>
#include <string>

#include "client/net/server.hpp"
#include "proto/addresses.hpp"

namespace connectn::client {

/// What to send to a friend, and what the sender should know about it.
struct Invitation {
  /// Such as `connectn join example.org/K7M2QX`.
  std::string command;
  /// Who can use it, unless anybody can.
  std::string caveat;
};

/// One of this machine's addresses, and whether anything listens there on the server's port.
struct OwnAddress {
  proto::HostAddress address;
  bool served = false;
};

/// A friend cannot use `localhost`, so the best of `own` that is served takes its place.
Invitation make_invitation(Invite invite, std::span<const OwnAddress> own);

/// The same, with this machine's addresses.
Invitation make_invitation(const Invite& invite);

/// Whether a token of one may be shown to the other: they are written alike, or both name the same
/// port of this machine.
bool is_same_server(const Server& one, const Server& other);

}  // namespace connectn::client
