#include <fmt/format.h>

#include <csignal>
#include <cstdio>

#include "proto/messages/unicode.hpp"
#include "server/app/admin_task.hpp"
#include "server/app/real_system.hpp"
#include "server/app/server.hpp"
#include "server/notify/courier.hpp"
#include "server/settings/command_line.hpp"
#include "server/settings/settings.hpp"

namespace connectn::server {
namespace {

int fail(int status, std::string_view sentence) {
  log::stop();
  constexpr int longest = 2000;
  std::fprintf(stderr, "connectn-server: %s\n", proto::clean_text(sentence, longest).c_str());
  return status;
}

void run_server(Options& options) {
  // A full disk or a closed pipe should be an error to handle, not the end of the process.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
  log::start(options.log_level, options.log_format);
  for (const std::string& warning : options.warnings)
    log::write(log::Level::warning, "{}", warning);

  const int couriers = (options.ntfy ? 1 : 0) + (options.webhook ? 1 : 0);
  const int affordable = raise_descriptor_limit(couriers * notify::Courier::descriptors);
  int& wanted = options.limits.max_connections;
  if (wanted == 0 || wanted > affordable) wanted = affordable;

  serve(options);
}

int run(Options options) {
  try {
    options.admin ? run_admin_task(*options.admin, options.database.path) : run_server(options);
  } catch (const StoreError& error) {
    return fail(
        1, fmt::format("Cannot use the database {}: {}.", options.database.path, error.what()));
  }
  log::stop();
  return 0;
}

}  // namespace
}  // namespace connectn::server

int main(int argc, char** argv) {
  using namespace connectn::server;
  try {
    const auto options = read_options(argc, argv);
    return options ? run(*options) : 0;
  } catch (const UsageError& error) {
    return fail(2, error.what());
  } catch (const std::exception& error) {
    return fail(1, error.what());
  }
}
