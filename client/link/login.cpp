#include "client/link/login.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <span>
#include <tuple>
#include <vector>
#include "client/link/trust.hpp"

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
    const bool is_nearby = is_key_for(key, server) ||
                           (is_other_kind_of_address && is_same_host(key.server.host, server.host));
    if (key.pending || !is_nearby) continue;
    return fmt::format("You are {} on {}, but that key is not sent to {}, {}so you are a guest.",
                       key.name, key.server.text(), server.text(),
                       server.is_encrypted() ? "" : "which is not encrypted, ");
  }
  return "";
}

/// Saves the name, id and links that came with an accepted key. Returns why the file could not be
/// written, or an empty text.
std::string save_accepted_key(const KeyStore& keys, const SavedKey& saved, const std::string& name,
                              const Contact& contact, bool was_first) {
  SavedKey key = sent_to(saved, contact);
  key.name = name;
  key.pending = false;
  // The next connection tries this key before those that were refused.
  if (!was_first) key.saved_at = milliseconds_since_1970();
  if (key == saved) return "";
  const auto written = keys.replace(saved, key);
  return written ? "" : written.error();
}

/// Tries `keys` in order, from the one at `index`.
void try_keys(MessageChannel& channel, Credentials& credentials, const Contact& contact,
              const std::vector<SavedKey>& keys, std::size_t index, const LoginHandler& done) {
  if (index == keys.size()) {
    return log_in_as_guest(channel, credentials, contact, {.warning = refused_keys_text(keys, {})},
                           done);
  }
  const auto on_reply = [=, &channel, &credentials](const proto::Message& reply) {
    if (const auto* profile = std::get_if<proto::Profile>(&reply)) {
      const std::string& name = profile->player.name;
      if (!keys[index].server_id) note_old_file_accepted(credentials.servers(), contact);
      std::string warning =
          save_accepted_key(credentials.keys(), keys[index], name, contact, index == 0);
      if (warning.empty()) warning = refused_keys_text(std::span(keys).first(index), name);
      Login login{.player = profile->player, .warning = warning, .key = keys[index].key};
      if (keys[index].name != name) login.key_before_rename = keys[index];
      return done(login);
    }
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error != nullptr && error->code != ErrorCode::bad_key) return done(std::unexpected(*error));
    try_keys(channel, credentials, contact, keys, index + 1, done);
  };
  channel.ask(proto::request::Login{keys[index].key}, on_reply);
}

}  // namespace

void log_in_with_saved_key(MessageChannel& channel, Credentials& credentials,
                           const Contact& contact, const LoginHandler& done) {
  const KeyStore& store = credentials.keys();
  const std::vector<SavedKey> keys = keys_for(store, contact);
  if (!keys.empty()) return try_keys(channel, credentials, contact, keys, 0, done);
  const proto::Server& server = contact.address;
  Login guest{.warning = no_key_text(store, server)};
  const auto hidden = store.key_for(server);
  if (hidden && !hidden->pending && !contact.owns(hidden->server_id)) {
    guest.warning = other_server_text("Your key as " + hidden->name, server) +
                    " Here you are a guest, until you register or log in.";
    guest.key_is_for_other_server = true;
  }
  log_in_as_guest(channel, credentials, contact, guest, done);
}

void log_in_as_guest(MessageChannel& channel, Credentials& credentials, const Contact& contact,
                     const Login& guest, const LoginHandler& done) {
  const auto password = credentials.password_for(contact);
  if (!password || !has_feature(channel.welcome(), "password")) return done(guest);
  const auto on_reply = [=, &credentials](const proto::Message& reply) {
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error == nullptr) {
      // A user who types the password after being told of the change has chosen this server.
      if (contact.expected) std::ignore = trust(credentials.servers(), contact);
      return done(guest);
    }
    if (error->code != ErrorCode::bad_password && error->code != ErrorCode::bad_request) {
      return done(std::unexpected(*error));
    }
    // A wrong password stops nothing yet, as a room's code may be all that is needed.
    credentials.note_wrong_password(contact);
    done(guest);
  };
  channel.ask(proto::request::Login{.password = password}, on_reply);
}

std::vector<SavedKey> keys_for(const KeyStore& store, const Contact& contact) {
  std::vector<SavedKey> keys = store.keys_for(contact.address, contact.server_id);
  for (const SavedKey& key : store.keys_for(contact.asked, contact.server_id)) {
    if (std::ranges::count(keys, key.key, &SavedKey::key) == 0) keys.push_back(key);
  }
  std::erase_if(keys, [&](const SavedKey& key) { return !contact.owns(key.server_id); });
  return keys;
}

SavedKey sent_to(SavedKey key, const Contact& contact) {
  key.server_id = contact.server_id;
  if (contact.address.is_encrypted()) {
    key.encrypted = true;
    if (!key.server.is_encrypted()) key.server = contact.address;
  }
  if (is_same_server(key.server, contact.address)) key.links = contact.links;
  return key;
}

std::optional<SavedKey> key_kept_from(const KeyStore& store, const Contact& contact) {
  const std::vector<SavedKey> allowed = keys_for(store, contact);
  for (const SavedKey& key : store.keys_at(contact.address)) {
    const bool is_this_servers = !key.pending && contact.owns(key.server_id);
    if (is_this_servers && std::ranges::count(allowed, key) == 0) return key;
  }
  return std::nullopt;
}

std::string advice_for_guest(std::string_view server) {
  return fmt::format(
      "Register with `connectn register NAME {0}`, or give your key to `connectn login {0}`.",
      server);
}

}  // namespace connectn::client
