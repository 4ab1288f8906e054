#pragma once

#include <span>
#include <string>

#include "client/session/game_review.hpp"
#include "proto/address/invite.hpp"
#include "proto/messages/message.hpp"

/// The lobby and analysis as plain text, without a newline at the end.
namespace connectn::client {

std::string rooms_text(const proto::Rooms& rooms, const proto::Server& server);

/// Such as "Worth to Ada: column 1 loses in 4, column 2 draws."
std::string worths_text(const std::string& name, const engine::ColumnWorths& worths);

std::string turning_points_text(const proto::Record& record, const Findings& findings);

}  // namespace connectn::client
