#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "server/settings/settings.hpp"

namespace connectn::server {

/// A value for a setting, and where the operator gave it.
struct Assignment {
  const Setting* setting = nullptr;
  std::string value;
  std::string origin;
};

/// Reads `name = value` lines. A name may be spelled as its flag or its variable; a value may
/// stand in quotes; `#` starts a comment. Throws a UsageError that names the line at fault.
///
/// CLI11's own reader is not used, since it passes over mistakes that should be reported.
std::vector<Assignment> parse_config(std::string_view text, const std::string& file_name);

}  // namespace connectn::server
