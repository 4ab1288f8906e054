#pragma once

#include "server/core/handling/context.hpp"
#include "server/core/model/admin_command.hpp"

namespace connectn::server {

// admin.cpp
AdminReply administer(Context& context, const AdminCommand& command);

// ladder_repairs.cpp
/// The new name is the one in the lookup's query.
AdminReply rename_player(Context& context, const PlayerRef& player);
AdminReply void_named_game(Context& context, const AdminCommand& command);
/// Makes void all rated games of the player whom the command names, and says how many that was.
int void_rated_games(Context& context);
AdminReply file_season(Context& context, const std::string& name);

// admin_lists.cpp
AdminReply::Row status_row(const Context& context);
std::vector<AdminReply::Row> room_rows(const Context& context);
std::vector<AdminReply::Row> connection_rows(const Context& context);
std::vector<AdminReply::Row> chat_rows(const Room& room);
std::vector<AdminReply::Row> ban_rows(const Context& context);

}  // namespace connectn::server
