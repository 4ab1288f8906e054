#pragma once

#include "server/store/database_file.hpp"
#include "server/store/sqlite.hpp"
#include "server/store/sqlite_store.hpp"

namespace connectn::server {

/// Checks the file, and brings it to the present format with a server's key in it. A copy in the
/// old format is kept beside it. Without a file, the database is in memory.
sqlite::Database open_database(const std::optional<DatabaseFile>& file, Sync sync);

/// Reads every page, and throws Corruption if one is damaged.
void check_every_page(sqlite::Database& database);

}  // namespace connectn::server
