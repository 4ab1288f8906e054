#include "server/store/tables/ban_table.hpp"

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"
#include "server/store/tables/columns.hpp"

namespace connectn::server {

BanTable::BanTable(sqlite::Database& database)
    : all_(database, "SELECT target, until, why FROM bans ORDER BY target"),
      put_(database, "REPLACE INTO bans (target, until, why) VALUES (?,?,?)"),
      remove_(database, "DELETE FROM bans WHERE target = ?") {}

std::vector<StoredBan> BanTable::all() {
  return all_.query().all([](sqlite::Rows& row) {
    return StoredBan{.target = std::string(row.text()),
                     .until = columns::read_time_if(row),
                     .why = proto::clean_text(row.text(), proto::Bounds::chat_length)};
  });
}

void BanTable::apply(const BanChange& change) {
  const auto& [target, until, why] = change.ban;
  change.lifted ? remove_.run(target) : put_.run(target, until, why);
}

}  // namespace connectn::server
