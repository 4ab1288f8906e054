#pragma once

#include <optional>
#include <string>
#include "client/plain/tasks/waiting.hpp"
#include "client/platform/console/console.hpp"
#include "client/players/sign_in.hpp"

/// The commands about saved keys.
namespace connectn::client {

// Each command returns the exit status. Without a `server`, it finds one among the saved keys.

/// `connectn login`: reads a key or a handover link from the console, and logs in with it.
int log_in_by_key(const Services& services, Console& console, const proto::Server& server);
/// `connectn logout`: forgets the key.
int log_out(const Services& services, Console& console, const std::optional<proto::Server>& server,
            const std::string& ca_file);
/// `connectn unregister`: deletes the player on their server, after a question unless that
/// `is_confirmed`, and forgets the key.
int unregister(const Services& services, Console& console,
               const std::optional<proto::Server>& server, const std::string& ca_file,
               bool is_confirmed);
/// `connectn whoami`: prints the user's name and rating on each server.
int who_am_i(const Services& services, Console& console, const std::optional<proto::Server>& server,
             const std::string& ca_file);
/// `connectn whoami --key`.
int print_key(const Services& services, Console& console,
              const std::optional<proto::Server>& server, const std::string& ca_file);

/// `connectn trust`: accepts the server that now answers at an address, in place of the known one.
int trust_server(const Services& services, Console& console, const proto::Server& server);

/// The address at which a command acts for the registered player. If the user is a guest, or must
/// name one of several servers, this prints so and returns nothing.
std::optional<proto::Server> server_of_player(const Services& services, Console& console,
                                              const std::optional<proto::Server>& server,
                                              const std::string& ca_file);

/// Registers or logs in, and prints the result.
Attempt sign_in_plainly(const Services& services, Console& console, const SignIn& wanted);

}  // namespace connectn::client
