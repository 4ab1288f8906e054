#include "server/settings/config_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "proto/messages/unicode.hpp"

namespace connectn::server {
namespace {

using proto::trimmed;

const Setting* setting_called(std::string_view spelling) {
  std::string name = proto::ascii_lower(spelling);
  std::ranges::replace(name, '_', '-');
  for (const std::string_view prefix : {"--", "connectn-"}) {
    if (name.starts_with(prefix)) name.erase(0, prefix.size());
  }
  const auto found = std::ranges::find(all_settings(), name, &Setting::name);
  return found == all_settings().end() ? nullptr : &*found;
}

/// What is inside the quotes, or else what comes before a comment.
std::optional<std::string_view> value_in(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('#')) return "";
  if (!text.starts_with('"') && !text.starts_with('\'')) {
    return trimmed(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
  }
  const auto end = text.find(text.front(), 1);
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view rest = trimmed(text.substr(end + 1));
  if (!rest.empty() && !rest.starts_with('#')) return std::nullopt;
  return text.substr(1, end - 1);
}

Assignment assignment_in(std::string_view line, const std::string& where) {
  const auto fault = [&](std::string_view what) {
    return UsageError(fmt::format("{}: {}.", where, what));
  };
  if (!proto::is_utf8(line)) throw fault("this is not UTF-8; save the file as UTF-8");
  const auto equals = line.find('=');
  if (equals == std::string_view::npos) throw fault("expected name = value");
  const std::string_view name = trimmed(line.substr(0, equals));
  const auto value = value_in(line.substr(equals + 1));
  if (!value) throw fault("the value's quotes do not match");
  const Setting* setting = setting_called(name);
  if (setting == nullptr) throw fault(fmt::format(R"(there is no setting "{}"; see --help)", name));
  const std::string_view written = trimmed(line.substr(equals + 1));
  const bool is_quoted = written.starts_with('"') || written.starts_with('\'');
  if (setting->name == "password" && !is_quoted && written != *value) {
    throw fault(
        "a # starts a comment, which would cut the password short; put the password in quotes");
  }
  return {setting, std::string(*value), fmt::format("{}: {}", where, setting->name)};
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

}  // namespace

std::vector<Assignment> parse_config(std::string_view text, const std::string& file_name) {
  if (text.contains('\0')) {
    throw UsageError(
        fmt::format("{} is not UTF-8 text; if it is UTF-16, save it as UTF-8.", file_name));
  }
  text = proto::without_byte_order_mark(text);
  std::vector<Assignment> assignments;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = trimmed(take_line(text));
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
    Assignment next = assignment_in(line, fmt::format("{}, line {}", file_name, number));
    if (std::ranges::count(assignments, next.setting, &Assignment::setting) > 0) {
      throw UsageError(fmt::format("{} is given twice.", next.origin));
    }
    assignments.push_back(std::move(next));
  }
  return assignments;
}

}  // namespace connectn::server
