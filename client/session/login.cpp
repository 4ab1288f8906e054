#include "client/session/login.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "client/session/invitation.hpp"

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

std::string dead_key_text(const SavedKey& key) {
  // A registration that never arrived is no news.
  if (key.pending) return "";
  return fmt::format(
      "{0} no longer knows your key as {1}, so you are a guest. If the host has reset it, give the "
      "new one to `connectn login {0}`.",
      key.server.text(), key.name);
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

/// Keeps up with what the server says of the key. Returns why that cannot be saved, if so.
std::string refresh(const KeyStore& keys, const SavedKey& saved, const std::string& name,
                    const proto::Server& server, const proto::Welcome& welcome) {
  SavedKey key = saved;
  key.name = name;
  key.pending = false;
  if (is_same_server(key.server, server)) key.links = links_of(server, welcome);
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

}  // namespace

void log_in(Link& link, Credentials& credentials, const proto::Server& server,
            std::function<void(const Login&)> done) {
  const KeyStore& keys = credentials.keys();
  const bool has_players = link.has_feature(players_feature.name);
  const auto key = has_players ? keys.key_for(server) : std::nullopt;
  if (!key) {
    return log_in_as_guest(link, credentials, server,
                           {.warning = has_players ? no_key_text(keys, server) : ""},
                           std::move(done));
  }
  link.ask(proto::request::Login{key->key}, [&link, &credentials, server, key = *key,
                                             done = std::move(done)](const proto::Message& reply) {
    if (const auto* profile = std::get_if<proto::Profile>(&reply)) {
      return done({profile->player,
                   refresh(credentials.keys(), key, profile->player.name, server, link.welcome())});
    }
    const auto* error = std::get_if<proto::Error>(&reply);
    if (error != nullptr && error->code != ErrorCode::bad_key) return done({.refusal = *error});
    log_in_as_guest(link, credentials, server, {.warning = dead_key_text(key)}, done);
  });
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
