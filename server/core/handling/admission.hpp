#pragma once

#include "server/core/handling/context.hpp"

/// The checks by which the host keeps people out: the password and the bans.
namespace connectn::server {

/// Refuses a caller who is banned, or who has not logged in although this request needs that.
ErrorOr<void> may_request(Context& context, Caller caller, const proto::RequestLine& line);

/// The target of a ban on this player, such as `@Ada`.
std::string ban_target(std::string_view player_name);
/// These two give the error `banned` while a ban is in force.
ErrorOr<void> check_ban(const Context& context, const std::string& target);
ErrorOr<void> check_ban(const Context& context, const PlayerName& player);
/// What a banned person is told, such as "The host has banned @Ada: spam".
std::string ban_sentence(const StoredBan& ban, WallTime now);

/// The ban on the connection's address or on its player, or null if there is none.
const StoredBan* ban_on(const World& world, const Session& session, WallTime now);

}  // namespace connectn::server
