#pragma once

#include <optional>
#include <string>

#include "proto/address/invite.hpp"
#include "proto/messages/message.hpp"

/// What a session learns of a waiting challenge from the reply to `mine`.
namespace connectn::client {

/// The row of this room, if the reply lists the room as a challenge.
std::optional<proto::ListedRoom> challenge_in(const proto::Message& mine, const std::string& room);

/// Tells a player who has asked to resume a challenge to them that they have yet to answer it.
std::string how_to_answer(const proto::Server& server, const proto::ListedRoom& challenge);

/// What to tell a player who has challenged `opponent`, if the reply to `mine` shows that the
/// opponent has challenged them too. Otherwise the text is empty.
std::string crossed_challenge_text(const proto::Message& mine, const proto::Server& server,
                                   const std::string& opponent);

}  // namespace connectn::client
