#include "client/plain/waiting.hpp"

namespace connectn::client {

bool ask_for_password(Credentials& credentials, Console& console, const proto::Server& server) {
  // A script's lines are its moves.
  if (!console.interactive()) {
    console.complain("A script gives it as CONNECTN_PASSWORD, with CONNECTN_SERVER=" +
                     server.text());
    return false;
  }
  for (;;) {
    const auto line = console.read_secret("Password? The host of this server can tell you it.");
    if (!line) return false;
    const auto password = parse_password(*line);
    if (password) {
      credentials.set_password(server, *password);
      return true;
    }
    console.say(password.error());
  }
}

}  // namespace connectn::client
