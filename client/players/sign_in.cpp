#include "client/players/sign_in.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "client/link/trust.hpp"
#include "client/platform/system/random.hpp"
#include "client/players/player_lists.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

std::expected<std::string, std::string> parse_key(std::string_view text) {
  const std::string lower = proto::ascii_lower(proto::without_byte_order_mark(text));
  // In a link, the key is what follows the last # or =.
  std::string key = lower.substr(lower.find_last_of("#=") + 1);
  std::erase_if(key, [](char it) { return std::string_view(" \t\r\n-\"'.").contains(it); });
  if (proto::is_token(key)) return key;
  return std::unexpected(fmt::format(
      "That is not a key, which has {} of the characters 0 to 9 and a to f. `connectn whoami "
      "--key` shows it where you are logged in.",
      proto::token_length));
}

SignInAttempt::SignInAttempt(const Services& services, const SignIn& wanted)
    : Conversation(services, wanted.server,
                   wanted.key.empty() ? LogInAs::saved_player : LogInAs::guest),
      services_(services),
      key_{.name = wanted.name, .key = wanted.key} {}

void SignInAttempt::link_ready() {
  const Contact& contact = link().contact();
  key_.server = contact.address;
  key_ = sent_to(key_, contact);
  earlier_keys_ = keys_for(services_.credentials.keys(), contact);
  if (key_.key.empty()) return register_name(link().login());
  if (const std::string why = objection_to_sending_key(); !why.empty()) return fail(why);
  expect<proto::Profile>(proto::request::Login{key_.key},
                         [this](const auto& it) { logged_in(it); });
}

std::string SignInAttempt::objection_to_sending_key() const {
  const Contact& contact = link().contact();
  const KeyStore& keys = services_.credentials.keys();
  if (!contact.address.is_encrypted() && keys.needs_encryption(key_.key)) {
    return fmt::format(
        "That key was saved over an encrypted connection, so it is not sent to {}, which is not "
        "encrypted.",
        contact.address.text());
  }
  const auto is_this_key = [&](const SavedKey& it) { return it.key == key_.key && it.server_id; };
  const bool is_this_servers = std::ranges::any_of(earlier_keys_, is_this_key);
  return contact.is_suspect() && !is_this_servers ? withheld_text(contact, "your key") : "";
}

void SignInAttempt::register_name(const Login& login) {
  if (const auto kept = key_kept_from(services_.credentials.keys(), link().contact());
      kept && !login.player) {
    return fail(fmt::format(
        "You are already {0} on {1}, and that key is not sent to {2}, which is not encrypted. To "
        "register another name, first: connectn logout {1}",
        kept->name, kept->server.text(), key_.server.text()));
  }
  if (login.player && login.player->name != key_.name) {
    return fail(fmt::format(
        "You are already {0} on {1}. To register another name, first: connectn logout {1}",
        login.player->name, key_.server.text()));
  }
  // An earlier `register` may yet reach the server, so this one must carry the same key.
  const auto repeated = std::ranges::find_if(earlier_keys_, [&](const SavedKey& earlier) {
    return earlier.name == key_.name && (login.player || earlier.pending);
  });
  key_is_new_ = repeated == earlier_keys_.end();
  key_.key = key_is_new_ ? random_token() : repeated->key;
  const proto::request::Register request{key_.name, key_.key};
  key_.pending = !login.player;
  key_.saved_at = milliseconds_since_1970();
  // The key is saved before it is sent, so that the name is the user's even if the reply never
  // comes.
  if (const auto saved = services_.credentials.keys().save(key_); !saved) {
    return fail(saved.error() + " Nothing was registered, as the key would be lost.");
  }
  ask(request, [this](const proto::Message& reply) { registration_answered(reply); });
}

void SignInAttempt::registration_answered(const proto::Message& reply) {
  const auto* profile = std::get_if<proto::Profile>(&reply);
  if (profile == nullptr) {
    // If the file cannot be deleted, it holds a key that no player has, which does no harm.
    if (key_is_new_) std::ignore = services_.credentials.keys().remove(key_);
    return fail_because_of(reply);
  }
  const auto kept = keep_key(profile->player);
  const std::string change = take_news_of_change();
  finish(
      fmt::format("You are registered as {0} on {1}. Your key is:\n    {2}\n"
                  "Keep it safe and secret: whoever has it is {0}.\n"
                  "On another device, give it to: connectn login {3}\n"
                  "Or get a link for that device with: connectn handover\n{4}{5}{6}",
                  key_.name, key_.server.text(), key_.key, address_for_others(key_.server).text(),
                  encryption_sentence(key_.server), change.empty() ? "" : '\n' + change,
                  kept ? *kept : '\n' + kept.error()));
}

void SignInAttempt::logged_in(const proto::Profile& profile) {
  const auto kept = keep_key(profile.player);
  if (!kept) return fail(kept.error());
  finish(fmt::format("You are {} on {}: {}.\n{}{}", key_.name, key_.server.text(),
                     standing_text(profile.player), encryption_sentence(key_.server), *kept));
}

std::expected<std::string, std::string> SignInAttempt::keep_key(const proto::RatedPlayer& player) {
  key_.name = player.name;

  key_.pending = false;
  key_.saved_at = milliseconds_since_1970();
  if (const auto saved = services_.credentials.keys().save(key_); !saved)
    return std::unexpected(saved.error());
  const auto previous = std::ranges::find(earlier_keys_, false, &SavedKey::pending);
  if (previous == earlier_keys_.end() || previous->name == key_.name) return "";
  if (previous->key == key_.key) {
    services_.seats.rename_registered(*previous, key_.name);
    return "";
  }
  // A key without an id may be another server's, and so may its player's seats.
  if (!previous->server_id) return "";
  services_.seats.forget_registered(*previous);
  return fmt::format("\nYou were {} there, whose key stays saved: {}", previous->name,
                     previous->key);
}

std::expected<void, std::string> forget_player(const Services& services, const SavedKey& key) {
  const KeyStore& keys = services.credentials.keys();
  for (const SavedKey& saved : keys.all()) {
    // The same key may have been given at another of the server's addresses.
    if (saved.key != key.key || (saved.server_id && saved.server_id != key.server_id)) continue;
    if (const auto removed = keys.remove(saved); !removed) return std::unexpected(removed.error());
    services.seats.forget_registered(saved);
  }
  return {};
}

std::expected<std::string, std::string> sign_out(const Services& services, const SavedKey& key) {
  if (const auto forgotten = forget_player(services, key); !forgotten) {
    return std::unexpected(forgotten.error());
  }
  const std::string address = key.server.text();
  const std::vector<SavedKey> others =
      services.credentials.keys().keys_for(key.server, key.server_id.value_or(""));
  const std::string logged_out =
      others.empty() ? fmt::format("You are now a guest on {}.", address)
                     : fmt::format(
                           "You have logged out of {}. An earlier key, as {}, is still saved and "
                           "will be tried; log out again to forget that too.",
                           address, others.front().name);
  return fmt::format("{} To be {} again, give this key to `connectn login {}`:\n    {}", logged_out,
                     key.name, address, key.key);
}

}  // namespace connectn::client
