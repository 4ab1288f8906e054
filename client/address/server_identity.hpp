#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "proto/address/invite.hpp"

/// Which server a saved key or token may be sent to. The address must match, but that is not
/// enough: a host may start the server on another database, and every SSH tunnel is `localhost`.
/// So whatever is saved also names the `server_id` of the server's welcome.
namespace connectn::client {

/// Whether two host names are written alike, or both name this machine.
bool is_same_host(const std::string& one, const std::string& other);

/// Whether two addresses have the same host, port and path, and both or neither have `tls://` or
/// `https://`. `HOST` and `tcp://HOST` are the same server, so this does not say that a secret may
/// go to both.
bool is_same_server(const proto::Server& one, const proto::Server& other);

/// Whether one connection will do for both addresses.
inline bool is_same_way(const proto::Server& one, const proto::Server& other) {
  return is_same_server(one, other) && one.plain_tcp == other.plain_tcp;
}

bool has_same_server(std::span<const proto::Server> addresses, const proto::Server& wanted);

/// Whether something that was saved under `saved_id` may be sent to the server with this id.
/// Releases before 2.0.0 saved no id, so their files may belong to any server at their address.
inline bool may_belong_to(const std::optional<std::string>& saved_id, std::string_view server_id) {
  return !saved_id || *saved_id == server_id;
}

/// Tells the user that `what`, such as "Your seat in room K7M2QX", is of no use at `address` now.
std::string other_server_text(const std::string& what, const proto::Server& address);

/// "encrypted" or "not encrypted".
inline std::string_view encryption_text(const proto::Server& address) {
  return address.is_encrypted() ? "encrypted" : "not encrypted";
}

/// Such as "The connection is encrypted."
std::string encryption_sentence(const proto::Server& address);

/// The address to pass on. `tcp://` is one user's own choice, so others get the encrypted default.
inline proto::Server address_for_others(proto::Server address) {
  address.plain_tcp = false;
  return address;
}

}  // namespace connectn::client
