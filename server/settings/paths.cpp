#include "server/settings/paths.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>

#include "proto/messages/unicode.hpp"
#include "server/settings/settings.hpp"
#include "server/store/files/database_file.hpp"
#include "server/store/files/files.hpp"

namespace connectn::server {
namespace {

constexpr const char* plain_path = "a plain path, with only ~/, $NAME or ${NAME} to expand";

std::string value_of_variable(std::string_view name) {
  if (auto value = environment_variable(std::string(name))) return *std::move(value);
  throw UsageError(fmt::format("a path whose variables are set (${} is not)", name));
}

/// Taken literally, any of these marks would quietly name another file than the host meant.
bool is_plain_path(std::string_view path) {
  constexpr auto at_start = std::to_array<std::string_view>({"~", "%", "'", "file:"});
  constexpr auto anywhere =
      std::to_array<std::string_view>({"\"", "`", "/%", " ;", " # ", "\t", "\r", "\n", "\u00A0",
                                       "\u00AB", "\u200B", "\u2018", "\u201C", "\u201D"});
  return std::ranges::none_of(at_start, [&](auto mark) { return path.starts_with(mark); }) &&
         std::ranges::none_of(anywhere, [&](auto mark) { return path.contains(mark); });
}

std::string_view variable_name_at(std::string_view text) {
  const auto is_in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return {text.begin(), std::ranges::find_if_not(text, is_in_name)};
}

std::string with_variables_expanded(std::string_view rest) {
  std::string path;
  for (auto dollar = rest.find('$'); dollar != std::string_view::npos; dollar = rest.find('$')) {
    path += rest.substr(0, dollar);
    rest.remove_prefix(dollar + 1);
    const bool has_braces = rest.starts_with('{');
    const std::string_view name = variable_name_at(rest.substr(has_braces ? 1 : 0));
    if (name.empty() || (has_braces && !rest.substr(name.size() + 1).starts_with('}'))) {
      throw UsageError(plain_path);
    }
    path += value_of_variable(name);
    rest.remove_prefix(name.size() + (has_braces ? 2 : 0));
  }
  return path.append(rest);
}

/// Version 1.0.0 took every path literally, so a host's database may lie in a folder that is
/// really called `$HOME`. Starting afresh at the expanded path would look like the loss of it.
void refuse_misplaced_file(const std::string& literal) {
  std::error_code absent;
  if (!std::filesystem::exists(literal, absent)) return;
  throw std::runtime_error(fmt::format(
      "There is a file at {}, because an earlier version did not expand ~ or $NAME in a path. Move "
      "the file, with any -wal file beside it, to a path without ~ or $, and give that path.",
      std::filesystem::absolute(literal).string()));
}

}  // namespace

std::string path_from(std::string_view written) {
  constexpr std::size_t longest_path = 4096;
  if (written.empty() || written.size() > longest_path) throw UsageError("the name of a file");
  if (proto::ascii_lower(written) == ":memory:") return ":memory:";
  const std::string home = written.starts_with("~/") ? value_of_variable("HOME") : "";
  if (!home.empty()) written.remove_prefix(1);

  const std::string literal = home + std::string(written);
  if (!is_plain_path(literal) || written.contains('$')) refuse_misplaced_file(literal);
  std::string path = home + with_variables_expanded(written);
  if (!is_plain_path(path)) throw UsageError(plain_path);
  return path;
}

std::string administered_database(const std::string& own,
                                  const std::optional<std::string>& service) {
  if (!service) return own;
  if (!has_content(own) || companion_of(own, "") == companion_of(*service, "")) return *service;
  const bool own_is_in_use = is_in_use(own);
  if (own_is_in_use != is_in_use(*service)) return own_is_in_use ? own : *service;
  throw UsageError(
      fmt::format("This machine has two databases. Add --db {} for the service's, or --db {} for "
                  "the one of a server that you started yourself.",
                  *service, own));
}

}  // namespace connectn::server
