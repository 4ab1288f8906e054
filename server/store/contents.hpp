#pragma once

#include <string>

#include "server/store/tables/sqlite.hpp"

/// What a database holds, in words for the host. These functions read a database of any format.
namespace connectn::server {

/// Such as "20 finished games, 1 open room, 2 players, 0 tournaments and 0 bans".
std::string describe_contents(sqlite::Database& database);

/// What will come back and what will be lost, if the database `main` takes the place of the one
/// that is attached to it as `present`.
std::string describe_restoring(sqlite::Database& backup);

}  // namespace connectn::server
