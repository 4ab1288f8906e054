#pragma once

#include <expected>
#include <functional>
#include <optional>
#include <string>

#include "client/link/message_channel.hpp"
#include "client/saved/credentials.hpp"

/// The requests with which a `ServerLink` logs in after the welcome.
namespace connectn::client {

/// The result of a login: a registered player or a guest.
struct Login {
  /// Nothing for a guest.
  std::optional<proto::RatedPlayer> player;
  /// Why the latest key that is saved for the address is not in use; empty if it is.
  std::string warning;
  /// The warning only says that the saved key belongs to another server.
  bool key_is_for_other_server = false;
};

/// An error means that the server will not go on, as with a ban. A wrong key or password is none.
using LoginResult = std::expected<Login, proto::Error>;
using LoginHandler = std::function<void(const LoginResult&)>;

/// Tries the server's saved keys in turn, and logs in as a guest if the server accepts none.
void log_in_with_saved_key(MessageChannel& channel, Credentials& credentials,
                           const proto::Server& server, const LoginHandler& done);

/// Sends the server's password, if it has one and the user has given one, and then passes `guest`
/// on to `done`. With no password to send, `done` is called at once.
void log_in_as_guest(MessageChannel& channel, Credentials& credentials, const proto::Server& server,
                     const Login& guest, const LoginHandler& done);

}  // namespace connectn::client
