#include "server/app/admin_task.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <system_error>

#include "proto/messages/overloaded.hpp"
#include "proto/messages/unicode.hpp"
#include "server/admin/admin_client.hpp"
#include "server/core/players/handlers.hpp"
#include "server/settings/settings.hpp"
#include "server/store/copies.hpp"
#include "server/store/restore.hpp"

namespace connectn::server {
namespace {

void flush_output() {
  if (std::fflush(stdout) != 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot print");
  }
}

/// A script is not asked. It loses nothing by that, as the replaced database is kept.
void show_and_ask(const std::string& consequences) {
  fmt::print("{}", consequences);
  if (isatty(STDIN_FILENO) == 0) return;
  fmt::print("Restore it? [y/N] ");
  flush_output();
  std::string line;
  std::getline(std::cin, line);
  const std::string answer = proto::ascii_lower(proto::trimmed(line));
  if (answer != "y" && answer != "yes") throw std::runtime_error("Nothing was restored.");
}

void restore_backup(const std::string& database, const std::string& backup) {
  const auto kept = restore(database, backup, show_and_ask);
  fmt::print("Restored {} from {}.\n", database, backup);
  if (kept) fmt::print("The database that it replaced is kept as {}.\n", kept->native());
}

void export_games(const std::string& database) {
  for_each_archived_game(database, [](StoredGame game, std::optional<std::string> tournament) {
    proto::Record record = record_of(std::move(game), nullptr);
    record.details.tournament = std::move(tournament);
    fmt::print("{}", proto::encode_message(std::move(record)));
  });
}

void print_tournaments(const std::string& database, bool as_json) {
  std::vector<AdminReply::Row> rows;
  for (const auto& [head, entrants, results] : list_tournaments(database)) {
    rows.push_back({{"tournament", head.code},
                    {"title", head.plan.title.value_or("")},
                    {"format", std::string(proto::enum_name(head.plan.format))},
                    {"status", std::string(proto::enum_name(head.status))},
                    {"entrants", std::int64_t{entrants}},
                    {"finished", std::int64_t{results}},
                    {"made_by", head.creator}});
  }
  fmt::print("{}", rows_text(std::move(rows), as_json));
}

}  // namespace

void run_admin_task(const AdminTask& task, const std::string& database) {
  if (database == ":memory:") {
    throw UsageError("admin finds the server by its database file, and :memory: has none.");
  }
  try {
    std::visit(
        Overloaded{[&](const AdminCommand& command) {
                     fmt::print("{}", send_admin_command(database, command, task.as_json));
                   },
                   [&](const AdminTask::Backup& backup) {
                     const std::string contents = back_up(database, backup.file);
                     fmt::print("Copied {} to {}.\nIt holds {}.\n", database, backup.file,
                                contents);
                   },
                   [&](const AdminTask::Restore& from) { restore_backup(database, from.file); },
                   [&](AdminTask::Export) { export_games(database); },
                   [&](AdminTask::ListTournaments) { print_tournaments(database, task.as_json); }},
        task.what);
  } catch (const StoreError& error) {
    const char* verb = "read";
    if (std::holds_alternative<AdminTask::Backup>(task.what)) verb = "copy";
    if (std::holds_alternative<AdminTask::Restore>(task.what)) verb = "restore";
    throw std::runtime_error(
        fmt::format("Cannot {} the database {}: {}.", verb, database, error.what()));
  }
  flush_output();
}

}  // namespace connectn::server
