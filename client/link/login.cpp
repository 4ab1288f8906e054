#include "client/link/login.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <span>
#include <vector>

namespace connectn::client {
namespace {

using proto::ErrorCode;

/// What to say when the server has refused `keys`, and the user is `player` or else a guest.
std::string refused_keys_text(std::span<const SavedKey> keys,
                              const std::optional<std::string>& player) {
  // A pending key's registration may never have arrived, so its refusal is not worth telling.
  const auto key = std::ranges::find(keys, false, &SavedKey::pending);
  if (key == keys.end() || key->name == player) return "";
  return fmt::format(
      "{0} no longer knows your key as {1}, so you are {2}. The key stays saved. If the host has "
      "reset it, give the new one to `connectn login {0}`.",
      key->server.text(), key->name, player.value_or("a guest"));
}

/// Explains why the user is a guest, if a key file is damaged or if their key is for another way
/// into the same host, such as tls:// where this address is plain. Otherwise it is empty.
std::string no_key_text(const KeyStore& keys, const proto::Server& server) {
  if (const auto faults = keys.faults(); !faults.empty()) return faults.front();
  for (const SavedKey& key : keys.all()) {
    const bool is_other_kind_of_address =
        key.server.tls != server.tls || key.server.web_path != server.web_path;
    if (key.pending || !is_other_kind_of_address || !is_same_host(key.server.host, server.host))
      continue;
    return fmt::format("You are {} on {}, but that key is not sent to {}, so you are a guest.",
                       key.name, key.server.text(), server.text());
  }
  return "";
}

/// Saves the name, id and links that came with an accepted key. Returns why the file could not be
/// written, or an empty text.
std::string save_accepted_key(const KeyStore& keys, const SavedKey& saved, const std::string& name,
                              const proto::Server& server, const proto::Welcome& welcome,
                              bool was_first) {
  SavedKey key = saved;
  key.name = name;
  key.pending = false;
  key.server_id = welcome.server_id;
  if (is_same_server(key.server, server)) key.links = links_of(server, welcome);
  // The next connection tries this key before those that were refused.
  if (!was_first) key.saved_at = milliseconds_since_1970();
  if (key == saved) return "";
  const auto written = keys.save(key);
  return written ? "" : written.error();
}

/// Tries `keys` in order, from the one at `index`.
void try_keys(MessageChannel& channel, Credentials& credentials, const proto::Server& server,
              const std::vector<SavedKey>& keys, std::size_t index, const LoginHandler& done) {
  if (index == keys.size()) {
    return log_in_as_guest(channel, credentials, server, {.warning = refused_keys_text(keys, {})},
                           done);
  }
  const auto on_reply = [=, &channel, &credentials](const proto::Message& reply) {
    if (const auto* profile = std::get_if<proto::Profile>(&reply)) {
      const std::string& name = profile->player.name;
      std::string warning = save_accepted_key(credentials.keys(), keys[index], name, server,
                                              channel.welcome(), index == 0);
      if (warning.empty()) warning = refused_keys_text(std::span(keys).first(index), name);
      return done(Login{profile->player, warning});
    }
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error != nullptr && error->code != ErrorCode::bad_key) return done(std::unexpected(*error));
    try_keys(channel, credentials, server, keys, index + 1, done);
  };
  channel.ask(proto::request::Login{keys[index].key}, on_reply);
}

}  // namespace

void log_in_with_saved_key(MessageChannel& channel, Credentials& credentials,
                           const proto::Server& server, const LoginHandler& done) {
  const KeyStore& store = credentials.keys();
  const std::vector<SavedKey> keys = store.keys_for(server, *channel.welcome().server_id);
  if (!keys.empty()) return try_keys(channel, credentials, server, keys, 0, done);
  Login guest{.warning = no_key_text(store, server)};
  if (const auto hidden = store.key_for(server); hidden && !hidden->pending) {
    guest.warning =
        other_server_text("Your key as " + hidden->name, server) + " Here you are a guest.";
    guest.key_is_for_other_server = true;
  }
  log_in_as_guest(channel, credentials, server, guest, done);
}

void log_in_as_guest(MessageChannel& channel, Credentials& credentials, const proto::Server& server,
                     const Login& guest, const LoginHandler& done) {
  const auto password = credentials.password_for(server);
  if (!password || !has_feature(channel.welcome(), "password")) return done(guest);
  const auto on_reply = [=, &credentials](const proto::Message& reply) {
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error == nullptr) return done(guest);
    if (error->code != ErrorCode::bad_password && error->code != ErrorCode::bad_request) {
      return done(std::unexpected(*error));
    }
    // A wrong password stops nothing yet, as a room's code may be all that is needed.
    credentials.note_wrong_password(server);
    done(guest);
  };
  channel.ask(proto::request::Login{.password = password}, on_reply);
}

}  // namespace connectn::client
