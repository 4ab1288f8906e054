#include "client/link/login.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <span>
#include <vector>
#include "client/address/invitation.hpp"

namespace connectn::client {
namespace {

using proto::ErrorCode;

struct Feature {
  std::string_view name;
  std::string_view in_words;
};

constexpr Feature players_feature{"players", "registered players or ratings"};

std::vector<Feature> features_for(const Rules& rules) {
  std::vector<Feature> needed;
  if (rules.rated) needed.push_back(players_feature);
  if (rules.swap) needed.push_back({"swap", "swap rule"});
  if (!rules.opening.empty()) needed.push_back({"opening", "games from a given position"});
  if (rules.days) needed.push_back({"days", "games with days for each move"});
  return needed;
}

std::vector<Feature> features_for(const proto::Request& request) {
  using namespace proto::request;
  if (const auto* create = std::get_if<Create>(&request))
    return features_for(create->settings.rules);
  if (const auto* match = std::get_if<Match>(&request)) return features_for(match->settings.rules);
  if (proto::is_one_of<Register, proto::request::Login, proto::request::Profile, Games, Mine,
                       Leaderboard>(request)) {
    return {players_feature};
  }
  if (proto::is_one_of<Organize, Enter, Withdraw, Start, Stop, Follow>(request)) {
    return {{"tournaments", "tournaments"}};
  }
  return {};
}

/// What to say when the server has refused `keys`, and the user is `player` or else a guest.
std::string refused_keys_text(std::span<const SavedKey> keys,
                              const std::optional<std::string>& player) {
  // A registration that never arrived is no news.
  const auto key = std::ranges::find(keys, false, &SavedKey::pending);
  if (key == keys.end() || key->name == player) return "";
  return fmt::format(
      "{0} no longer knows your key as {1}, so you are {2}. The key stays saved. If the host has "
      "reset it, give the "
      "new one to `connectn login {0}`.",
      key->server.text(), key->name, player.value_or("a guest"));
}

/// Somebody who is registered on this very host should know why they are not, at this address.
std::string no_key_text(const KeyStore& keys, const proto::Server& server) {
  if (const auto faults = keys.faults(); !faults.empty()) return faults.front();
  for (const SavedKey& key : keys.all()) {
    const bool is_other_way_in =
        key.server.tls != server.tls || key.server.web_path != server.web_path;
    if (key.pending || !is_other_way_in || !is_same_host(key.server.host, server.host)) continue;
    return fmt::format("You are {} on {}, but that key is not sent to {}, so you are a guest.",
                       key.name, key.server.text(), server.text());
  }
  return "";
}

/// Saves what the server has said of a key that it accepted. Returns why that failed, if it did.
std::string refresh(const KeyStore& keys, const SavedKey& saved, const std::string& name,
                    const proto::Server& server, const proto::Welcome& welcome, bool was_first) {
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

/// A wrong password stops nothing yet, as a room's code may be all that is needed.
void log_in_as_guest(Link& link, Credentials& credentials, const proto::Server& server, Login login,
                     std::function<void(const Login&)> done) {
  const auto password =
      link.has_feature("password") ? credentials.password_for(server) : std::nullopt;
  if (!password) return done(login);
  link.ask(
      proto::request::Login{.password = password},
      [&credentials, server, login, done = std::move(done)](const proto::Message& reply) mutable {
        const auto* error = std::get_if<proto::Error>(&reply);
        if (error == nullptr) return done(login);
        if (error->code == ErrorCode::bad_password || error->code == ErrorCode::bad_request) {
          credentials.note_wrong_password(server);
        } else {
          login.refusal = *error;
        }
        done(login);
      });
}

/// Tries `keys` in order, from the one at `index`.
void log_in_with_keys(Link& link, Credentials& credentials, const proto::Server& server,
                      const std::vector<SavedKey>& keys, std::size_t index,
                      std::function<void(const Login&)> done) {
  if (index == keys.size()) {
    return log_in_as_guest(link, credentials, server, {.warning = refused_keys_text(keys, {})},
                           std::move(done));
  }
  link.ask(proto::request::Login{keys[index].key}, [&link, &credentials, server, keys, index,
                                                    done = std::move(done)](
                                                       const proto::Message& reply) {
    if (const auto* profile = std::get_if<proto::Profile>(&reply)) {
      const std::string& name = profile->player.name;
      const std::string fault =
          refresh(credentials.keys(), keys[index], name, server, link.welcome(), index == 0);
      return done({profile->player,
                   fault.empty() ? refused_keys_text(std::span(keys).first(index), name) : fault});
    }
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error != nullptr && error->code != ErrorCode::bad_key) return done({.refusal = *error});
    log_in_with_keys(link, credentials, server, keys, index + 1, done);
  });
}

}  // namespace

void log_in(Link& link, Credentials& credentials, const proto::Server& server,
            std::function<void(const Login&)> done) {
  if (!link.has_feature(players_feature.name))
    return log_in_as_guest(link, credentials, server, {}, std::move(done));
  const KeyStore& store = credentials.keys();
  const std::vector<SavedKey> keys = store.keys_for(server, link.server_id());
  if (!keys.empty()) return log_in_with_keys(link, credentials, server, keys, 0, std::move(done));
  Login guest{.warning = no_key_text(store, server)};
  if (const auto hidden = store.key_for(server); hidden && !hidden->pending) {
    guest.warning =
        other_server_text("Your key as " + hidden->name, server) + " Here you are a guest.";
    guest.key_is_hidden = true;
  }
  log_in_as_guest(link, credentials, server, std::move(guest), std::move(done));
}

std::optional<std::string> missing_feature(const Link& link, const proto::Server& server,
                                           const proto::Request& request) {
  for (const Feature& feature : features_for(request)) {
    if (link.has_feature(feature.name)) continue;
    return fmt::format("{} runs an older server, which has no {}. Its host can upgrade it.",
                       server.text(), feature.in_words);
  }
  return std::nullopt;
}

std::string explain_refusal(const proto::Error& error, Credentials& credentials,
                            const proto::Server& server) {
  return error.code == ErrorCode::password_needed ? credentials.want_password(server)
                                                  : error.message;
}

}  // namespace connectn::client
