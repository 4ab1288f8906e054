#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "server/store/tables/sqlite.hpp"

namespace connectn::server {

/// The letters "CnnN" in the file's header, which tell our databases from anybody else's.
inline constexpr std::int64_t application_id = 0x436E6E4E;

/// The steps of SQL that make the current format. Step k takes a database from version k to k + 1,
/// and version 0 is the empty database.
std::span<const std::string_view> migrations();

/// Brings a database to the last version of `steps`, in one transaction.
void migrate(sqlite::Database& database, std::span<const std::string_view> steps = migrations());

/// Throws `StoreError` if a newer server wrote the database, so that its `version` is above
/// `known`.
void refuse_if_newer(std::int64_t version, std::size_t known = migrations().size());

}  // namespace connectn::server
