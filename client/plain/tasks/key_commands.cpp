#include "client/plain/tasks/key_commands.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "client/ladder/unregister.hpp"
#include "client/link/trust.hpp"
#include "client/plain/tasks/handover_commands.hpp"
#include "client/platform/system/process.hpp"
#include "client/players/player_lists.hpp"

namespace connectn::client {
namespace {

/// The addresses that a command is about, as their keys were saved. If there are none, this prints
/// that the user is a guest.
std::vector<proto::Server> addresses_with_keys(const KeyStore& store, Console& console,
                                               const std::optional<proto::Server>& server) {
  for (const std::string& fault : store.faults()) console.complain(fault);
  std::vector<SavedKey> keys;
  if (!server) keys = store.all();
  if (const auto key = server ? store.key_for(*server) : std::nullopt) keys.push_back(*key);
  std::vector<proto::Server> addresses;
  for (const SavedKey& key : keys) {
    const auto matches = [&](const proto::Server& known) {
      return is_same_server(known, key.server);
    };
    if (std::ranges::none_of(addresses, matches)) addresses.push_back(key.server);
  }
  if (addresses.empty()) {
    console.complain(fmt::format("You are a guest{}. {}", server ? " on " + server->text() : "",
                                 advice_for_guest(server ? server->text() : "SERVER")));
  }
  return addresses;
}

/// The one address that a command is about. Among several, that is the default server. If there is
/// no such address, this prints why and returns nothing.
std::optional<proto::Server> one_address(const KeyStore& store, Console& console,
                                         const std::optional<proto::Server>& server) {
  const std::vector<proto::Server> addresses = addresses_with_keys(store, console, server);
  if (addresses.empty()) return std::nullopt;
  if (addresses.size() == 1) return addresses.front();
  if (const auto key = store.key_for_default_server()) return key->server;
  console.complain("You are registered on several servers. Name one:");
  for (const proto::Server& address : addresses) console.complain("    " + address.text());
  return std::nullopt;
}

/// Logs in, and asks nothing.
class LoginCheck final : public Conversation<Login> {
 public:
  LoginCheck(const Services& services, const proto::Server& server)
      : Conversation(services, server) {}

 private:
  void link_ready() override { finish(link().login()); }
};

/// Makes whichever server answers the known one at its address.
class TrustAttempt final : public Conversation<std::string> {
 public:
  TrustAttempt(const Services& services, const proto::Server& server)
      : Conversation(services, server, LogInAs::guest), servers_(services.credentials.servers()) {}

 private:
  void link_ready() override {
    const Contact& contact = link().contact();
    if (const auto saved = trust(servers_, contact); !saved) {
      return fail(saved.error());
    }
    finish(fmt::format(
        "You trust the server at {}, whose id is {}.{}", contact.address.text(), contact.server_id,
        contact.expected
            ? " What you saved for the server before it is kept, and is not sent to this one."
            : ""));
  }

  const KnownServers& servers_;
};

/// Who this user is at an address.
struct Identity {
  /// The key that is in use there, or why none is.
  std::expected<SavedKey, std::string> key;
  /// If the server could not be asked, the warning says why.
  Login login;
  bool server_has_answered = false;
};

/// Only the server can tell which of the keys for its address is its own. If it cannot be reached,
/// the latest key will do, provided that all keys have the same `server_id`. Nothing after Ctrl-C.
std::optional<Identity> identity_at(const Services& services, Console& console,
                                    const proto::Server& address, const std::string& ca_file) {
  const LoginCheck check(services, with_certificates(address, ca_file));
  const Answer<Login> answer = await_answer(console, check);
  if (!check.answer()) return std::nullopt;
  const Login login = answer ? *answer : Login{.warning = answer.error().message};
  const KeyStore& store = services.credentials.keys();
  const auto& server_id = check.link().server_id();
  const std::vector<SavedKey> keys =
      server_id ? keys_for(store, check.link().contact()) : store.keys_at(address);
  const auto is_of_another = [&](const SavedKey& key) {
    return key.server_id != keys.front().server_id;
  };
  if (!keys.empty() && (server_id || std::ranges::none_of(keys, is_of_another)))
    return Identity{keys.front(), login, server_id.has_value()};
  const std::string why =
      keys.empty()
          ? login.warning
          : login.warning +
                " Several servers have had that address, so it is not known which key you mean.";
  return Identity{
      std::unexpected(fmt::format("{} Your keys are in {}.", why, store.folder().string())), login};
}

/// The key that `logout` and `whoami --key` are about. If there is no such key, this prints why and
/// returns nothing.
std::optional<SavedKey> one_key(const Services& services, Console& console,
                                const std::optional<proto::Server>& server,
                                const std::string& ca_file) {
  const auto address = one_address(services.credentials.keys(), console, server);
  const auto identity = address ? identity_at(services, console, *address, ca_file) : std::nullopt;
  if (!identity) return std::nullopt;
  if (identity->key && !identity->server_has_answered) {
    console.complain(
        identity->login.warning +
        " As the server could not be asked, your latest key for that address is used.");
  }
  if (identity->key) return *identity->key;
  console.complain(identity->key.error());
  return std::nullopt;
}

/// Prints the user's name and rating at an address. False if the server does not accept a key.
bool tell_standing(const Services& services, Console& console, const proto::Server& address,
                   const std::string& ca_file) {
  const auto identity = identity_at(services, console, address, ca_file);
  if (!identity) return false;
  const auto& key = identity->key;
  const Login& login = identity->login;
  if (!key) {
    console.complain(key.error());
    return false;
  }
  console.say(fmt::format("{} on {}: {}", key->name, address.text(),
                          login.player ? standing_text(*login.player) : "not confirmed"));
  if (!login.warning.empty()) console.complain(login.warning);
  return login.player.has_value();
}

}  // namespace

int log_in_by_key(const Services& services, Console& console, const proto::Server& server) {
  const auto line = console.read_secret(
      fmt::format("Your key for {}, or a handover link (it is not shown):", server.text()));
  if (!line && console.interrupted()) return exit_failure;
  if (line && is_handover_link(*line)) {
    auto link = parse_handover_link(*line, server.text());
    if (!link) return *report_failure(console, {link.error()});
    link->server.ca_file = server.ca_file;
    return take_over(services, console, *link, /*may_change_player=*/false).status;
  }
  const auto key = parse_key(line.value_or(""));
  if (!key) {
    console.complain(key.error());
    return exit_failure;
  }
  return run_asking_for_password(services.credentials, console, [&] {
    return sign_in_plainly(services, console, {.server = server, .key = *key});
  });
}

int log_out(const Services& services, Console& console, const std::optional<proto::Server>& server,
            const std::string& ca_file) {
  const auto key = one_key(services, console, server, ca_file);
  if (!key) return exit_failure;
  const auto text = sign_out(services, *key);
  if (!text) {
    console.complain(text.error());
    return exit_failure;
  }
  console.say(*text);
  return exit_success;
}

int unregister(const Services& services, Console& console,
               const std::optional<proto::Server>& server, const std::string& ca_file,
               bool is_confirmed) {
  const auto address = server_of_player(services, console, server, ca_file);
  const auto identity = address ? identity_at(services, console, *address, ca_file) : std::nullopt;
  if (!identity) return exit_failure;
  if (!identity->key || !identity->login.player) {
    console.complain(identity->login.warning + " Nothing was deleted.");
    return exit_failure;
  }
  const std::string question = fmt::format(
      "This deletes {} from {} for good, with the rating and the key, and resigns the games that "
      "are under way.",
      identity->key->name, address->text());
  if (!is_confirmed && !console.interactive()) {
    console.complain(question + " A script must give --yes.");
    return exit_failure;
  }
  if (!is_confirmed && !agrees(console, question + " Are you sure?")) {
    console.say("Nothing was deleted.");
    return exit_failure;
  }
  return tell_result(console, UnregisterAttempt(services, *address, *identity->key))
      .value_or(exit_failure);
}

std::optional<proto::Server> server_of_player(const Services& services, Console& console,
                                              const std::optional<proto::Server>& server,
                                              const std::string& ca_file) {
  const auto address = one_address(services.credentials.keys(), console, server);
  return address ? std::optional(with_certificates(*address, ca_file)) : std::nullopt;
}

int who_am_i(const Services& services, Console& console, const std::optional<proto::Server>& server,
             const std::string& ca_file) {
  const auto addresses = addresses_with_keys(services.credentials.keys(), console, server);
  bool all_hold = !addresses.empty();
  for (const proto::Server& address : addresses)
    all_hold = tell_standing(services, console, address, ca_file) && all_hold;
  return all_hold ? exit_success : exit_failure;
}

int print_key(const Services& services, Console& console,
              const std::optional<proto::Server>& server, const std::string& ca_file) {
  const auto key = one_key(services, console, server, ca_file);
  if (key) console.say(key->key);
  return key ? exit_success : exit_failure;
}

int trust_server(const Services& services, Console& console, const proto::Server& server) {
  // Only an encrypted connection proves an id.
  return tell_result(console, TrustAttempt(services, address_for_others(server)))
      .value_or(exit_failure);
}

Attempt sign_in_plainly(const Services& services, Console& console, const SignIn& wanted) {
  return tell_result(console, SignInAttempt(services, wanted));
}

}  // namespace connectn::client
