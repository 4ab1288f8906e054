#include "server/app/admin_task.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <system_error>

#include "proto/messages/overloaded.hpp"
#include "server/admin/admin_client.hpp"
#include "server/app/settings.hpp"
#include "server/core/handlers.hpp"
#include "server/store/copies.hpp"

namespace connectn::server {

void run_admin_task(const AdminTask& task, const std::string& database) {
  if (database == ":memory:") {
    throw UsageError("admin finds the server by its database file, and :memory: has none.");
  }
  std::visit(Overloaded{[&](const AdminCommand& command) {
                          fmt::print("{}", send_admin_command(database, command, task.as_json));
                        },
                        [&](const AdminTask::Backup& backup) {
                          back_up(database, backup.file);
                          fmt::print("Copied {} to {}.\n", database, backup.file);
                        },
                        [&](AdminTask::Export) {
                          for_each_archived_game(database, [](StoredGame game) {
                            fmt::print("{}",
                                       proto::encode_message(record_of(std::move(game), nullptr)));
                          });
                        }},
             task.what);
  if (std::fflush(stdout) != 0)
    throw std::system_error(errno, std::generic_category(), "Cannot print");
}

}  // namespace connectn::server
