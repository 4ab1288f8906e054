#pragma once

#include <functional>
#include <optional>
#include <string>
#include "client/link/message_channel.hpp"
#include "client/saved/credentials.hpp"

namespace connectn::client {

/// How a connection stands once it has shown what it has.
struct Login {
  /// Nothing for a guest.
  std::optional<proto::RatedPlayer> player;
  /// Why the latest key that is saved for the address is not in use, if so.
  std::string warning;
  /// The server will not go on, as with a ban.
  std::optional<proto::Error> refusal;
  /// The warning only says that the saved key is another server's.
  bool key_is_hidden = false;
};

/// Logs in on a link that has been welcomed: with the first of the server's saved keys that it
/// accepts, or else with its password. With neither, `done` is called at once.
void log_in(Link& link, Credentials& credentials, const proto::Server& server,
            std::function<void(const Login&)> done);

/// Why a server cannot do as asked, if it lacks a feature that the request needs.
std::optional<std::string> missing_feature(const Link& link, const proto::Server& server,
                                           const proto::Request& request);

/// A server's refusal as the player is told it. One for want of the password is noted, too.
std::string explain_refusal(const proto::Error& error, Credentials& credentials,
                            const proto::Server& server);

}  // namespace connectn::client
