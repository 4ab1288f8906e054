#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// "CnnN", in the file's header: it tells our databases from anybody else's.
inline constexpr std::int64_t application_id = 0x436E6E4E;

/// The SQL that takes a database from version k to k + 1, from the empty one at version 0.
std::span<const std::string_view> migrations();

/// Brings a database to the last version of `steps`, in one transaction.
void migrate(sqlite::Database& database, std::span<const std::string_view> steps = migrations());

/// Throws if `version` is beyond the `known` ones.
void refuse_if_newer(std::int64_t version, std::size_t known = migrations().size());

}  // namespace connectn::server
