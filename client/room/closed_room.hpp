#pragma once

#include <string>

#include "proto/address/invite.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// What to tell somebody who returns to a closed room, given the reply to `record` for it.
std::string closed_room_text(const proto::Invite& room, const proto::Message& reply);

}  // namespace connectn::client
