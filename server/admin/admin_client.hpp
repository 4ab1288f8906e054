#pragma once

#include <filesystem>
#include <string>

#include "server/core/model/admin_command.hpp"

namespace connectn::server {

/// Gives a command to the server that runs on `database`, and returns what to print. Throws a
/// sentence for the host if it cannot be done.
std::string send_admin_command(const std::filesystem::path& database, const AdminCommand& command,
                               bool as_json);

/// A table, or JSON, as the lists that come from a running server are printed.
std::string rows_text(std::vector<AdminReply::Row> rows, bool as_json);

}  // namespace connectn::server
