#pragma once

#include "server/core/handling/context.hpp"

/// Whom the host lets in: the password and the bans.
namespace connectn::server {

/// The caller is not banned, and has logged in if this request needs that.
Outcome may_request(Context& context, Caller caller, const proto::RequestLine& line);

/// What a ban on this player has as its target.
std::string ban_target(std::string_view player_name);
/// Each gives the error `banned` while a ban holds.
Outcome check_ban(const Context& context, const std::string& target);
Outcome check_ban(const Context& context, const PlayerName& player);
/// What the banned are told.
std::string ban_sentence(const StoredBan& ban);

}  // namespace connectn::server
