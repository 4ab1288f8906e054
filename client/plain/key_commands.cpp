#include "client/plain/key_commands.hpp"

#include <fmt/format.h>
#include "client/plain/waiting.hpp"
#include "client/platform/process.hpp"
#include "client/session/player_lists.hpp"

namespace connectn::client {
namespace {

/// The keys that a command is about. If there are none, it has said so.
std::vector<SavedKey> keys_on(const KeyStore& store, Console& console,
                              const std::optional<proto::Server>& server) {
  for (const std::string& fault : store.faults()) console.complain(fault);
  std::vector<SavedKey> keys;
  if (!server) keys = store.all();
  if (const auto key = server ? store.key_for(*server) : std::nullopt) keys.push_back(*key);
  if (keys.empty()) {
    console.complain(
        fmt::format("You are a guest{}. `connectn register NAME {}` takes a name, and `connectn "
                    "login {}` takes a key.",
                    server ? " on " + server->text() : "", server ? server->text() : "SERVER",
                    server ? server->text() : "SERVER"));
  }
  return keys;
}

/// Of several, it is the default server's. Nothing, once it has said why, if that leaves a doubt.
std::optional<SavedKey> one_key(const KeyStore& store, Console& console,
                                const std::optional<proto::Server>& server) {
  const std::vector<SavedKey> keys = keys_on(store, console, server);
  if (keys.empty()) return std::nullopt;
  if (keys.size() == 1) return keys.front();
  if (auto key = store.key_for_default_server()) return key;
  console.complain("You are registered on several servers. Name one:");
  for (const SavedKey& key : keys) console.complain("    " + key.server.text());
  return std::nullopt;
}

int log_in_by_key(const Services& services, Console& console, const proto::Server& server) {
  const auto line =
      console.read_secret(fmt::format("Your key for {} (it is not shown):", server.text()));
  if (!line && console.interrupted()) return exit_failure;
  const auto key = parse_key(line.value_or(""));
  if (key) return sign_in_plainly(services, console, {.server = server, .key = *key});
  console.complain(key.error());
  return exit_failure;
}

int log_out(const Services& services, Console& console,
            const std::optional<proto::Server>& server) {
  const auto key = one_key(services.credentials.keys(), console, server);
  if (!key) return exit_failure;
  const auto text = sign_out(services, *key);
  if (!text) {
    console.complain(text.error());
    return exit_failure;
  }
  console.say(*text);
  return exit_success;
}

/// False if the server does not vouch for the key.
bool tell_standing(const Services& services, Console& console, const SavedKey& key,
                   const std::string& ca_file) {
  std::optional<Login> login;
  const Conversation conversation(
      services, with_certificates(key.server, ca_file), [&](const Login& it) { login = it; },
      [&](const std::string& why) { login = Login{.warning = why}; });
  while (!login) {
    if (!console.wait_without_reading()) return false;
  }
  const auto& player = login->player;
  console.say(fmt::format("{} on {}: {}", key.name, key.server.text(),
                          player ? standing_text(*player) : "not confirmed"));
  if (!login->warning.empty()) console.complain(login->warning);
  return player.has_value();
}

int who_am_i(const Services& services, Console& console, const WhoAmI& command,
             const std::string& ca_file) {
  const KeyStore& store = services.credentials.keys();
  if (command.shows_key) {
    const auto key = one_key(store, console, command.server);
    if (key) console.say(key->key);
    return key ? exit_success : exit_failure;
  }
  const std::vector<SavedKey> keys = keys_on(store, console, command.server);
  bool all_hold = !keys.empty();
  for (const SavedKey& key : keys)
    all_hold = tell_standing(services, console, key, ca_file) && all_hold;
  return all_hold ? exit_success : exit_failure;
}

}  // namespace

int carry_out(const Services& services, Console& console, const KeyCommand& command,
              const std::string& ca_file) {
  if (const auto* login = std::get_if<LogIn>(&command))
    return log_in_by_key(services, console, login->server);
  if (const auto* logout = std::get_if<LogOut>(&command))
    return log_out(services, console, logout->server);
  return who_am_i(services, console, std::get<WhoAmI>(command), ca_file);
}

int sign_in_plainly(const Services& services, Console& console, const SignIn& wanted) {
  const auto text = await_answer(console, SignInAttempt(services, wanted));
  if (text) console.say(*text);
  return text ? exit_success : exit_failure;
}

}  // namespace connectn::client
