#include "server/store/contents.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <vector>

#include "proto/text/wording.hpp"
#include "server/store/tables/columns.hpp"
#include "server/store/tables/identity.hpp"

namespace connectn::server {
namespace {

struct ContentKind {
  std::string_view noun;
  std::string_view table;
  /// What tells one of them from another in any copy of the database. It is NULL for none.
  std::string_view key;
  /// A column that still tells which one it is after the key has changed, if there is one.
  std::string_view second_key = {};
};

constexpr ContentKind player_kind{"player", "players", "name", "key_hash"};
constexpr auto content_kinds =
    std::to_array<ContentKind>({{"finished game", "games", "code || game"},
                                {"open room", "rooms", "code"},
                                player_kind,
                                {"tournament", "tournaments", "code"},
                                {"ban", "bans", "target"}});

/// A query for the keys in `schema`. An old format lacks some of the tables.
std::string keys_in(sqlite::Database& database, std::string_view schema, const ContentKind& kind) {
  if (!database.has_table(kind.table, schema)) return "SELECT NULL WHERE 0";
  return fmt::format("SELECT {0} FROM {1}.{2} WHERE {0} IS NOT NULL", kind.key, schema, kind.table);
}

bool is_in_both(sqlite::Database& backup, const ContentKind& kind) {
  return backup.has_table(kind.table) && backup.has_table(kind.table, "present");
}

std::string keys_only_in(sqlite::Database& database, std::string_view schema,
                         std::string_view other, const ContentKind& kind) {
  std::string query = keys_in(database, schema, kind) + " EXCEPT " + keys_in(database, other, kind);
  if (!kind.second_key.empty() && is_in_both(database, kind)) {
    query += fmt::format(" EXCEPT SELECT own.{0} FROM {1}.{3} AS own JOIN {2}.{3} USING ({4})",
                         kind.key, schema, other, kind.table, kind.second_key);
  }
  return query;
}

std::int64_t row_count(sqlite::Database& database, const std::string& query) {
  return database.number(fmt::format("SELECT count(*) FROM ({})", query));
}

std::string as_a_list(std::vector<std::string> items) {
  if (items.size() < 2) return items.empty() ? "nothing" : items.front();
  const std::string last = std::move(items.back());
  items.pop_back();
  return fmt::format("{} and {}", fmt::join(items, ", "), last);
}

/// The first few names that a query finds, such as "@Ada, @Bo and 3 more".
std::string some_names(sqlite::Database& database, const std::string& query) {
  constexpr std::int64_t most = 10;
  std::vector<std::string> names;
  sqlite::Statement select(database, fmt::format("{} LIMIT {}", query, most));
  for (auto row = select.query(); row.next();) names.push_back("@" + columns::read_name(row));
  const std::int64_t more = row_count(database, query) - most;
  if (more > 0) names.push_back(fmt::format("{} more", more));
  return as_a_list(std::move(names));
}

std::string describe_only_in(sqlite::Database& database, std::string_view schema,
                             std::string_view other) {
  std::vector<std::string> items;
  for (const ContentKind& kind : content_kinds) {
    const std::string query = keys_only_in(database, schema, other, kind);
    const std::int64_t count = row_count(database, query);
    if (count == 0) continue;
    items.push_back(proto::counted(count, kind.noun));
    if (kind.table == player_kind.table) items.back() += " (" + some_names(database, query) + ")";
  }
  return as_a_list(std::move(items));
}

}  // namespace

std::string describe_contents(sqlite::Database& database) {
  std::vector<std::string> items;
  items.reserve(content_kinds.size());
  for (const ContentKind& kind : content_kinds) {
    items.push_back(
        proto::counted(row_count(database, keys_in(database, "main", kind)), kind.noun));
  }
  return as_a_list(std::move(items));
}

std::string describe_restoring(sqlite::Database& backup) {
  std::string text = fmt::format(
      "What will come back: {}.\nWhat will be lost: {}.\n"
      "Open games, ratings and standings go back to where they were at the backup.\n",
      describe_only_in(backup, "main", "present"), describe_only_in(backup, "present", "main"));
  if (is_in_both(backup, player_kind)) {
    const std::string other_keys =
        "SELECT name FROM main.players AS old JOIN present.players AS new USING (name)"
        " WHERE old.key_hash != new.key_hash";
    if (row_count(backup, other_keys) > 0) {
      text +=
          fmt::format("The earlier keys of {} will work again, and the present ones will not.\n",
                      some_names(backup, other_keys));
    }
    const std::string other_names =
        "SELECT old.name FROM main.players AS old JOIN present.players AS new USING (key_hash)"
        " WHERE old.name != new.name";
    if (row_count(backup, other_names) > 0) {
      text += fmt::format("Players who were renamed will get their earlier names back: {}.\n",
                          some_names(backup, other_names));
    }
  }
  const auto own_key = read_server_key(backup);
  const auto present_key = read_server_key(backup, "present");
  if (own_key && present_key && own_key != present_key) {
    text +=
        "The backup is of another server. Players will get back the keys and seats that they\n"
        "saved for that one, and will not see those for this one.\n";
  }
  return text;
}

}  // namespace connectn::server
