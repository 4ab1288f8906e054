#include "server/core/handling/admission.hpp"

#include <fmt/format.h>

#include "proto/text/wording.hpp"

namespace connectn::server {
namespace {

/// A request that needs no password either names a room or a tournament, whose code is the secret,
/// or reveals nothing.
bool needs_password(const proto::Request& request) {
  using namespace proto::request;
  if (const auto* games = std::get_if<Games>(&request)) return !games->tournament;
  return proto::is_one_of<Create, Match, List, Register, Profile, Leaderboard, Analyze, Review,
                          Organize, Position, Puzzle, Attempt>(request);
}

const StoredBan* ban_in_force(const World& world, const std::string& target, WallTime now) {
  const auto ban = world.bans().find(target);
  return ban == world.bans().end() || ban->second.has_ended(now) ? nullptr : &ban->second;
}

ErrorOr<void> refuse_if_banned(const StoredBan* ban, WallTime now) {
  if (ban == nullptr) return {};
  return refuse(proto::ErrorCode::banned, ban_sentence(*ban, now));
}

}  // namespace

const StoredBan* ban_on(const World& world, const Session& session, WallTime now) {
  if (world.bans().empty()) return nullptr;
  if (const StoredBan* ban = ban_in_force(world, session.quota->first, now)) return ban;
  const PlayerRef& player = session.identity.player;
  return player ? ban_in_force(world, ban_target(player->name.text), now) : nullptr;
}

ErrorOr<void> may_request(Context& context, Caller caller, const proto::RequestLine& line) {
  const Session& session = context.world.sessions()[caller.connection];
  const StoredBan* ban = ban_on(context.world, session, context.wall_time);
  if (auto allowed = refuse_if_banned(ban, context.wall_time); !allowed) return allowed;
  if (context.limits.password.empty() || session.identity.admitted) return {};
  if (!line.request || !needs_password(*line.request)) return {};
  return refuse(proto::ErrorCode::password_needed,
                R"(This server has a password. First send {"type":"login","password":"..."})");
}

std::string ban_target(std::string_view player_name) { return fmt::format("@{}", player_name); }

ErrorOr<void> check_ban(const Context& context, const std::string& target) {
  return refuse_if_banned(ban_in_force(context.world, target, context.wall_time),
                          context.wall_time);
}

ErrorOr<void> check_ban(const Context& context, const PlayerName& player) {
  return check_ban(context, ban_target(player.text));
}

std::string ban_sentence(const StoredBan& ban, WallTime now) {
  return fmt::format("The host has banned {}{}{}", ban.target,
                     ban.until ? " for another " + proto::due_text(*ban.until - now) : "",
                     ban.why.empty() ? "." : ": " + ban.why);
}

}  // namespace connectn::server
