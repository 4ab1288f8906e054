#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "server/settings/options.hpp"

namespace connectn::server {

/// The operator asked for something that cannot be. The text is a sentence for them.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// One option, under one name as a flag, a variable and a line of the config file.
struct Setting {
  std::string_view group;
  std::string_view name;
  /// What stands for the value in the help. Empty for a switch.
  std::string_view placeholder;
  std::string help;
  /// Throws a UsageError whose text follows "must be".
  std::function<void(Options&, std::string_view)> apply;
  /// Giving its flag again adds to its value.
  bool is_list = false;
  /// Its value is never quoted in an error.
  bool is_secret = false;

  /// `max-rooms` is `CONNECTN_MAX_ROOMS`.
  std::string variable() const;
};

const std::vector<Setting>& all_settings();

/// An empty variable counts as unset.
std::optional<std::string> environment_variable(const std::string& name);

}  // namespace connectn::server
