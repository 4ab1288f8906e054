#include "server/core/handling/guards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "server/core/handling/rate_limits.hpp"

namespace connectn::server {

using proto::ErrorCode;

ErrorOr<PlayerRef> logged_in_player(Context& context, Caller caller) {
  if (const PlayerRef& player = context.player_of(caller)) return player;
  return refuse(
      ErrorCode::not_allowed,
      "You are a guest, and this request needs a registered player. First register or log in.");
}

ErrorOr<PlayerRef> named_player(Context& context, Spelling spelling) {
  const PlayerName& name = *context.lookup.query.name;
  std::vector<PlayerRef> in_another_case;
  std::vector<std::string> similar;
  for (const PlayerRef& player : context.world.roster().namesakes(context.lookup, name)) {
    if (player->name.text == name.text) return player;
    if (player->name.equals_ignoring_case(name)) in_another_case.push_back(player);
    similar.push_back("@" + player->name.text);
  }
  // A database from before 2.0.0 can hold two names that differ only in case.
  if (spelling == Spelling::any_case && in_another_case.size() == 1) return in_another_case.front();
  if (similar.empty()) {
    return refuse(ErrorCode::no_such_player,
                  fmt::format("Nobody has registered as {}.", name.text));
  }
  return refuse(ErrorCode::no_such_player,
                fmt::format("Nobody has registered as exactly {}. Did you mean {}?", name.text,
                            fmt::join(similar, " or ")));
}

ErrorOr<Tournament*> named_tournament(Context& context, Caller caller, const std::string& code) {
  if (auto allowed = may_guess(context, caller); !allowed) return std::unexpected(allowed.error());
  if (Tournament* tournament = context.world.tournaments().find(code)) return tournament;
  return std::unexpected(
      wrong_guess(context, caller, code,
                  {ErrorCode::no_such_tournament, "There is no such tournament. Check the code."}));
}

ErrorOr<void> may_replace(Context& context, Caller caller, std::optional<ConnectionId> holder,
                          bool automatic) {
  if (!automatic || !holder || *holder == caller.connection) return {};
  const Sessions& sessions = context.world.sessions();
  const auto& client = sessions[caller.connection].client;
  if (client && client == sessions[*holder].client) return {};
  return refuse(ErrorCode::seat_in_use,
                "You are already playing on another device, or in another window.");
}

proto::Error unavailable() {
  return {ErrorCode::unavailable,
          "The server's storage is failing, so your request was not carried out. Clocks are "
          "paused. Try again soon."};
}

}  // namespace connectn::server
