#pragma once

#include <expected>
#include <functional>
#include <optional>
#include <string>

#include <vector>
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
  /// The player's key; empty for a guest.
  std::string key;
  /// The key as it was saved, if the host has renamed its player since.
  std::optional<SavedKey> key_before_rename;
};

/// An error means that the server will not go on, as with a ban. A wrong key or password is none.
using LoginResult = std::expected<Login, proto::Error>;
using LoginHandler = std::function<void(const LoginResult&)>;

/// Tries the server's saved keys in turn, and logs in as a guest if the server accepts none.
void log_in_with_saved_key(MessageChannel& channel, Credentials& credentials,
                           const Contact& contact, const LoginHandler& done);

/// Sends the server's password, if it has one and the user has given one, and then passes `guest`
/// on to `done`. With no password to send, `done` is called at once.
void log_in_as_guest(MessageChannel& channel, Credentials& credentials, const Contact& contact,
                     const Login& guest, const LoginHandler& done);

/// The keys that may be sent to this contact, in the order to try them.
std::vector<SavedKey> keys_for(const KeyStore& store, const Contact& contact);

/// The key as it is to be saved, now that it has gone to this contact. Once that has happened over
/// an encrypted connection, the key is for an encrypted address only.
SavedKey sent_to(SavedKey key, const Contact& contact);

/// The player's key for this server, if it is kept from the contact because the connection is
/// plain.
std::optional<SavedKey> key_kept_from(const KeyStore& store, const Contact& contact);

/// Tells a guest the two commands that make them a registered player on `server`.
std::string advice_for_guest(std::string_view server);

}  // namespace connectn::client
