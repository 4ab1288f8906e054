#include "client/saved/preference_store.hpp"

#include "client/platform/system/process.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

std::string default_server(std::string otherwise) {
  return environment_variable("CONNECTN_SERVER").value_or(std::move(otherwise));
}

PreferenceStore::PreferenceStore(std::filesystem::path file) : file_(std::move(file)) {
  auto saved = read_preferences(file_);
  if (saved) {
    preferences_ = *std::move(saved);
  } else if (saved.error().cause != FileFault::Cause::missing) {
    fault_ = saved.error().message;
  }
}

void PreferenceStore::remember(Preferences preferences) {
  if (preferences == preferences_) return;
  preferences_ = std::move(preferences);
  if (fault_) return;
  const auto written = FileLock::write(file_, file_text(preferences_));
  if (!written) fault_ = written.error();
}

std::optional<std::string> PreferenceStore::saved_name() const {
  if (!proto::has_visible_character(preferences_.name)) return std::nullopt;
  return preferences_.name;
}

std::string PreferenceStore::name() const {
  return saved_name().value_or(proto::clean_text(login_name(), proto::Bounds::name_length));
}

std::string PreferenceStore::menu_server() const {
  return preferences_.server.empty() ? default_server() : default_server(preferences_.server);
}

}  // namespace connectn::client
