#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/address/invite.hpp"

/// An address does not identify a server: its host may start it on another database, and every SSH
/// tunnel is `localhost`. So whatever is saved also names the `server_id` of the server's welcome.
namespace connectn::client {

/// Whether something that was saved under `saved_id` may be sent to the server with this id.
/// Releases before 2.0.0 saved no id, so their files may belong to any server at their address.
inline bool may_belong_to(const std::optional<std::string>& saved_id, std::string_view server_id) {
  return !saved_id || *saved_id == server_id;
}

/// Tells the user that `what`, such as "Your seat in room K7M2QX", is of no use at `address` now.
inline std::string other_server_text(const std::string& what, const proto::Server& address) {
  return what + " belongs to another server than the one now at " + address.text() +
         ", and is kept for when that server is back.";
}

/// Why a running session does not go on with the server that has just answered.
inline std::string replaced_server_text(const proto::Server& address) {
  return "Another server now answers at " + address.text() + '.';
}

}  // namespace connectn::client
