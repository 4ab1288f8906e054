#include "server/core/lookup_queries.hpp"

#include "proto/messages/overloaded.hpp"

namespace connectn::server {
namespace {

std::optional<TokenHash> hash_if(const std::optional<std::string>& secret) {
  return secret ? std::optional(TokenHash::of(*secret)) : std::nullopt;
}

std::optional<PlayerName> name_if(const std::optional<std::string>& name) {
  return name ? std::optional(PlayerName::of(*name)) : std::nullopt;
}

LookupQuery named_by_request(const proto::Request& any) {
  using namespace proto::request;
  return std::visit(
      Overloaded{
          [](const Register& body) {
            return LookupQuery{hash_if(body.key), PlayerName::of(body.name)};
          },
          [](const Create& body) { return LookupQuery{.name = name_if(body.opponent)}; },
          [](const Unblock& body) { return LookupQuery{.name = PlayerName::of(body.player)}; },
          [](const Login& body) { return LookupQuery{hash_if(body.key)}; },
          [](const Profile& body) { return LookupQuery{.name = PlayerName::of(body.player)}; },
          [](const Games& body) {
            return LookupQuery{.name = name_if(body.player), .tournament = body.tournament};
          },
          [](const Organize& body) { return LookupQuery{.tournament = hash_if(body.token)}; },
          [](const Enter& body) {
            return LookupQuery{.name = name_if(body.name), .tournament = body.tournament};
          },
          [](const auto& body) {
            LookupQuery query;
            if constexpr (requires { body.tournament; }) query.tournament = body.tournament;
            return query;
          }},
      any);
}

LookupQuery named_by_command(const AdminCommand& command) {
  using Kind = AdminCommand::Kind;
  if (command.kind == Kind::close || command.kind == Kind::remove_tournament) {
    return {.tournament = command.subject};
  }
  if (command.kind == Kind::void_game) return {.game = {{command.subject, command.game}}};
  if (!command.subject.starts_with('@')) return {};
  return {.name = PlayerName::of(std::string_view(command.subject).substr(1)),
          .wants_entries = command.changes_a_player_irreversibly() || command.kind == Kind::ban,
          .wants_rated_games = command.voids_games,
          .new_name = command.kind == Kind::rename ? name_if(command.text) : std::nullopt};
}

}  // namespace

LookupQuery named_by(const Input& input) {
  if (const auto* admin = std::get_if<input::Admin>(&input); admin != nullptr && admin->command) {
    return named_by_command(*admin->command);
  }
  const auto* request = std::get_if<input::Request>(&input);
  if (request == nullptr || !request->line.request) return {};
  return named_by_request(*request->line.request);
}

}  // namespace connectn::server
