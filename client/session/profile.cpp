#include "client/saved/profile.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdlib>

#include "proto/text.hpp"

namespace connectn::client {
namespace {

std::optional<std::string> variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr || proto::trimmed(value).empty()) return std::nullopt;
  return value;
}

std::string login_name() {
  if (const auto name = variable("LOGNAME")) return *name;
  if (const auto name = variable("USER")) return *name;
  const passwd* user = getpwuid(getuid());
  return user != nullptr ? user->pw_name : "Player";
}

}  // namespace

std::optional<std::string> server_from_environment() { return variable("CONNECTN_SERVER"); }

Profile::Profile(std::filesystem::path file) : file_(std::move(file)) {
  auto saved = read_preferences(file_);
  if (saved) {
    preferences_ = *std::move(saved);
  } else if (saved.error().cause != FileFault::Cause::missing) {
    fault_ = saved.error().message;
  }
}

void Profile::remember(Preferences preferences) {
  if (preferences == preferences_) return;
  preferences_ = std::move(preferences);
  if (fault_) return;
  const auto written = FileLock::write(file_, file_text(preferences_));
  if (!written) fault_ = written.error();
}

std::string Profile::name() const {
  if (!proto::trimmed(preferences_.name).empty()) return preferences_.name;
  return proto::clean_text(login_name(), proto::Bounds::name_length);
}

std::string Profile::menu_server() const {
  return server_from_environment().value_or(preferences_.server.empty() ? "localhost"
                                                                        : preferences_.server);
}

}  // namespace connectn::client
