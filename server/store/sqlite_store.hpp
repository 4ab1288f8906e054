#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include "server/service/store.hpp"

namespace connectn::server {

/// `full` waits for the disk at each commit. `normal` survives a crash of the process, but a
/// power cut may take the last commits.
enum class Sync : std::uint8_t { full, normal };

struct SqliteOptions {
  /// A file, or `:memory:`.
  std::string path;
  Sync sync = Sync::full;
  /// How many moves the journal gathers before it is folded into the rooms.
  std::size_t fold_after = 100'000;
};

/// Opens, creates or migrates the database. If the file cannot be used, it is left as it was, and
/// the StoreError says why in words that follow "Cannot use the database: ".
std::unique_ptr<Store> open_sqlite_store(const SqliteOptions& options);

}  // namespace connectn::server
