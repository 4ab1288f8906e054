#include "server/app/paths.hpp"

#include <fmt/format.h>
#include <pwd.h>

#include <filesystem>
#include <regex>

#include "proto/messages/unicode.hpp"
#include "server/app/settings.hpp"

namespace connectn::server {
namespace {

/// Docker's env files and systemd's keep quotes and comments as part of a value.
std::string without_quotes_or_comment(const std::string& text) {
  static const std::regex decorated(R"re(("(.*)"|'(.*)'|(.*?))(\s+(;|#\s).*)?)re");
  std::smatch parts;
  if (!std::regex_match(text, parts, decorated)) return text;
  return parts.str(2) + parts.str(3) + parts.str(4);
}

std::string value_of_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  if (value != nullptr && *value != '\0') return value;
  throw UsageError(fmt::format("a path whose variables are set, and ${} is not", name));
}

std::string home_of(const std::string& user) {
  if (user.empty()) return value_of_variable("HOME");
  if (const passwd* entry = getpwnam(user.c_str())) return entry->pw_dir;
  throw UsageError(fmt::format("a path, and there is no user {}", user));
}

std::string expanded(std::string rest) {
  static const std::regex home(R"(^(~([\w.-]*)|%h)(?=/))");
  static const std::regex variable(R"(\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\}|%([A-Z_]{3,})%)");
  static const std::regex unknown_expansion(R"(\$[({]|`|^file:)");
  std::string path;
  std::smatch found;
  if (std::regex_search(rest, found, home)) {
    path = home_of(found.str(2));
    rest = found.suffix();
  }
  for (; std::regex_search(rest, found, variable); rest = found.suffix()) {
    path += found.prefix().str() + value_of_variable(found.str(1) + found.str(2) + found.str(3));
  }
  if (std::regex_search(path + rest, unknown_expansion))
    throw UsageError("a plain path, with only ~, $NAME or ${NAME} to expand");
  return path + rest;
}

}  // namespace

std::string path_from(std::string_view written, std::vector<std::string>& warnings) {
  constexpr std::size_t longest_path = 4096;
  if (written.empty() || written.size() > longest_path) throw UsageError("the name of a file");
  const char* home = std::getenv("HOME");
  // This much has always been expanded.
  std::string literal = written.starts_with("~/") && home != nullptr
                            ? home + std::string(written.substr(1))
                            : std::string(written);
  std::error_code absent;
  if (literal != ":memory:" && std::filesystem::exists(literal, absent)) {
    if (literal.find_first_of("$~%\"'") != std::string::npos && !literal.starts_with('/')) {
      warnings.push_back(
          fmt::format("Using {}, as a file has exactly that name. Nothing in it is expanded.",
                      std::filesystem::absolute(literal).string()));
    }
    return literal;
  }
  const std::string bare = without_quotes_or_comment(literal);
  if (proto::ascii_lower(bare) == ":memory:") return ":memory:";
  std::string path = expanded(bare);
  if (path.empty()) throw UsageError("the name of a file");
  if (bare != literal) warnings.push_back(fmt::format("Taking {} to mean {}.", literal, path));
  return path;
}

}  // namespace connectn::server
