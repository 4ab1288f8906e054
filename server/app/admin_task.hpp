#pragma once

#include "server/settings/options.hpp"

namespace connectn::server {

/// Does what `connectn-server admin` was asked, and prints the result. Throws if it cannot.
void run_admin_task(const AdminTask& task, const std::string& database);

}  // namespace connectn::server
