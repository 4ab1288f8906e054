#pragma once

#include "server/core/handling/context.hpp"
#include "server/core/model/admin_command.hpp"

namespace connectn::server {

// admin.cpp
AdminReply administer(Context& context, const AdminCommand& command);

// admin_lists.cpp
AdminReply::Row status_row(const Context& context);
std::vector<AdminReply::Row> room_rows(const Context& context);
std::vector<AdminReply::Row> connection_rows(const Context& context);
std::vector<AdminReply::Row> chat_rows(const Room& room);
std::vector<AdminReply::Row> ban_rows(const Context& context);

}  // namespace connectn::server
