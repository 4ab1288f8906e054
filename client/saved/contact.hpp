#pragma once

#include <optional>
#include <string>
#include <vector>
#include "client/saved/saved_formats.hpp"

namespace connectn::client {

/// Whether a key or token would go to `address` in plain text, although it was saved over an
/// encrypted connection. Earlier releases did not write `encrypted`, but what they saved for an
/// address with TLS was encrypted too.
inline bool would_expose(const proto::Server& address, const proto::Server& saved_for,
                         bool encrypted) {
  return !address.is_encrypted() && (encrypted || saved_for.tls);
}

/// The other end of a connection.
struct Contact {
  /// The address that the user gave, or that a saved file has.
  proto::Server asked;
  /// The address in use. For an `http://` link it may be an encrypted one of the same server.
  proto::Server address;
  /// Empty until the server has answered.
  std::string server_id;
  /// The server that is known at this address, if another one has answered.
  std::optional<KnownServer> expected;
  /// The addresses of this server's page, once it has answered.
  std::vector<proto::Server> links;

  /// Whether this may be an impostor, which must get nothing that the user meant for the known
  /// server. Behind a certificate for the host's name, another id is only another database.
  bool is_suspect() const { return expected && !address.tls; }

  /// Whether a key or token that was saved under this id is this server's. Releases before 2.0.0
  /// saved no id. Their files go to any server at their address, until one has accepted such a
  /// file.
  bool owns(const std::optional<std::string>& saved_id) const {
    return saved_id ? *saved_id == server_id : !(is_suspect() && expected->owns_old_files);
  }

  /// Whether the token of a seat, an organizer or an entrant may be sent over this connection.
  bool may_get(const SavedSeat& seat) const {
    return owns(seat.server_id) && !would_expose(address, seat.invite.server, seat.encrypted);
  }
};

}  // namespace connectn::client
