#include <fmt/format.h>

#include <algorithm>

#include "proto/messages/unicode.hpp"
#include "server/core/handling/admission.hpp"
#include "server/core/handling/guards.hpp"
#include "server/core/handling/rate_limits.hpp"
#include "server/core/players/handlers.hpp"
#include "server/core/rooms/challenges.hpp"
#include "server/core/rooms/guards.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;

/// A banned player is logged in too, so that every later request also gets the error `banned`.
ErrorOr<void> log_in(Context& context, Caller caller, const PlayerRef& player,
                     std::optional<std::string> key_to_show = {}) {
  if (context.player_of(caller) != player)
    context.world.alerts().set(caller.connection, std::nullopt);
  context.world.edit_identity(caller.connection) = {.player = player, .admitted = true};
  if (auto allowed = check_ban(context, player->name); !allowed) return allowed;
  context.reply(caller,
                proto::Profile{player->shown_at(context.wall_time), std::move(key_to_show)});
  return {};
}

ErrorOr<void> check_password(Context& context, Caller caller,
                             const std::optional<std::string>& given) {
  if (context.limits.password.empty()) return {};
  if (!given) {
    return refuse(ErrorCode::password_needed, R"(This server needs a "password" or a "key".)");
  }
  if (auto allowed = may_guess_password(context, caller); !allowed) return allowed;
  if (TokenHash::of(proto::trimmed(*given)) == TokenHash::of(context.limits.password)) return {};
  return std::unexpected(wrong_password(context, caller, *given));
}

}  // namespace

ErrorOr<void> check_player_name(Context& context, const PlayerName& name, const PlayerRef& owner) {
  if (!proto::has_visible_character(name.text)) {
    return refuse(ErrorCode::bad_request, "The name has no visible character.");
  }
  const auto looks_like = [&](std::string_view usual) {
    return PlayerName::of(usual).resembles(name);
  };
  if (std::ranges::any_of(std::array{computer_name, unnamed.x, unnamed.o, removed_name},
                          looks_like)) {
    return refuse(ErrorCode::name_taken, "The server uses that name itself. Choose another.");
  }
  std::vector<PlayerRef> holders = context.world.roster().namesakes(context.lookup, name);
  std::erase(holders, owner);
  if (!holders.empty()) {
    return refuse(ErrorCode::name_taken,
                  fmt::format("The name {} is taken, and so are those that look like it.{}",
                              holders.front()->name.text,
                              owner ? "" : " If it is yours, log in with your key."));
  }
  return check_ban(context, name);
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Register& registration) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  Roster& roster = context.world.roster();
  if (const PlayerRef known = roster.by_key(context.lookup)) {
    if (known->name.resembles(*context.lookup.query.name)) {
      return log_in(context, caller, known, registration.key);
    }
    return refuse(ErrorCode::not_allowed,
                  fmt::format("That key belongs to {}. To register another name, use a new key.",
                              known->name.text));
  }
  const PlayerName& name = *context.lookup.query.name;
  if (auto free = check_player_name(context, name, nullptr); !free) return free;
  if (auto allowed = charge_registration(context, caller); !allowed) return allowed;

  const std::string key = given_or_new_token(context.random, registration.key);
  const PlayerRef player = roster.add({.id = ++context.serials.player,
                                       .name = name,
                                       .key = TokenHash::of(key),
                                       .rated_at = context.wall_time});
  context.effects.changes.players.push_back(*player);
  context.effects.stats.log_lines.push_back(
      fmt::format("@{} registered from {}.", name.text, context.address_of(caller.connection)));
  return log_in(context, caller, player, key);
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Login& login) {
  if (auto free = may_change_rooms(context, caller); !free) return free;
  if (login.key) {
    if (const PlayerRef player = context.world.roster().by_key(context.lookup)) {
      return log_in(context, caller, player);
    }
    return std::unexpected(wrong_guess(
        context, caller, *login.key,
        {ErrorCode::bad_key,
         "No player here has that key. Check it; if it is lost, the host can reset it."}));
  }
  if (auto right = check_password(context, caller, login.password); !right) return right;
  context.world.edit_identity(caller.connection).admitted = true;
  context.reply(caller, proto::Admitted{});
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Profile& /*profile*/) {
  const auto player = named_player(context);
  if (!player) return std::unexpected(player.error());
  const PlayerRef& asker = context.player_of(caller);
  context.reply(caller, proto::Profile{.player = (*player)->shown_at(context.wall_time),
                                       .blocked = asker && blocks(*asker, (*player)->id)});
  return {};
}

}  // namespace connectn::server
