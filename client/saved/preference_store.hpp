#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/saved/saved_formats.hpp"

namespace connectn::client {

/// `$CONNECTN_SERVER`, or `otherwise` if that is not set.
std::string default_server(std::string otherwise = "localhost");

/// The user's saved preferences: name, server, theme and bell. A file that cannot be read is never
/// written over.
class PreferenceStore {
 public:
  explicit PreferenceStore(std::filesystem::path file);

  const Preferences& current() const { return preferences_; }
  /// Sets the preferences for this run and, unless there is a `fault`, saves them.
  void remember(Preferences preferences);
  /// Why the file cannot be read or written, if it cannot.
  const std::optional<std::string>& fault() const { return fault_; }

  /// The name that the user has typed into the menu, if any. Strangers may see it.
  std::optional<std::string> saved_name() const;
  /// The saved name, or else the login name. A login name must not be shown to strangers.
  std::string name() const;
  /// The server that a menu starts with.
  std::string menu_server() const;

 private:
  std::filesystem::path file_;
  Preferences preferences_;
  std::optional<std::string> fault_;
};

}  // namespace connectn::client
