#include "server/app/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "proto/messages/unicode.hpp"
#include "server/app/config_file.hpp"

namespace connectn::server {
namespace {

/// An empty variable counts as unset.
std::optional<std::string> variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value != nullptr && *value != '\0' ? std::optional<std::string>(value) : std::nullopt;
}

std::vector<Assignment> from_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  const int cause = file ? EISDIR : errno;
  if (!file || std::filesystem::is_directory(path)) {
    throw UsageError(fmt::format("Cannot read the config file {}: {}.", path,
                                 std::generic_category().message(cause)));
  }
  return parse_config(std::string(std::istreambuf_iterator<char>(file), {}), path);
}

void add_flags(CLI::App& app, std::vector<Assignment>& given) {
  for (const Setting& setting : all_settings()) {
    const std::string flag = fmt::format("--{}", setting.name);
    const auto note = [&given, &setting, flag](const std::string& value) {
      given.push_back({&setting, value, flag});
    };
    CLI::Option* option = setting.placeholder.empty()
                              ? app.add_flag(flag, setting.help)->each(note)
                              : app.add_option_function<std::string>(flag, note, setting.help)
                                    ->type_name(std::string(setting.placeholder));
    option->take_last()->group(std::string(setting.group));
  }
}

void apply_assignment(Options& options, const Assignment& assignment) {
  try {
    assignment.setting->apply(options, proto::trimmed(assignment.value));
  } catch (const UsageError& wanted) {
    throw UsageError(fmt::format(R"({} must be {}, not "{}".)", assignment.origin, wanted.what(),
                                 assignment.value));
  }
}

std::string default_database() {
  const auto state = variable("XDG_STATE_HOME");
  if (state && state->starts_with('/')) return *state + "/connectn/server.db";
  if (const auto home = variable("HOME")) return *home + "/.local/state/connectn/server.db";
  throw UsageError("Neither XDG_STATE_HOME nor HOME is set: name the database with --db.");
}

void complete(Options& options) {
  if (options.tls_cert.empty() != options.tls_key.empty()) {
    throw UsageError("--tls-cert and --tls-key go together.");
  }
  if (!options.tls_cert.empty()) {
    options.tls_port = options.tls_port.value_or(proto::default_tls_port);
  } else if (options.tls_port || options.no_plain) {
    throw UsageError(fmt::format("{} needs --tls-cert and --tls-key.",
                                 options.no_plain ? "--no-plain" : "--tls-port"));
  }
  if (options.database.path.empty()) options.database.path = default_database();
}

}  // namespace

std::optional<Options> read_options(int argc, const char* const* argv) {
  CLI::App app("Hosts games of Connect-N: Connect Four on any board, with any N.",
               "connectn-server");
  app.set_version_flag("--version", "connectn-server " CONNECTN_VERSION);
  app.footer(
      "Each flag can also be a variable, such as CONNECTN_MAX_ROOMS=500, or a line of the\n"
      "config file, such as max-rooms = 500. Flags beat variables, which beat the file.");
  app.get_formatter()->column_width(36);
  std::string config_file = variable("CONNECTN_CONFIG").value_or("");
  app.add_option("--config", config_file, "Read settings from this file")->type_name("FILE");
  std::vector<Assignment> flags;
  add_flags(app, flags);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}. See --help.", error.what()));
  }

  Options options;
  if (!config_file.empty()) {
    for (const Assignment& line : from_file(config_file)) apply_assignment(options, line);
  }
  for (const Setting& setting : all_settings()) {
    if (const auto value = variable(setting.variable())) {
      apply_assignment(options, {&setting, *value, setting.variable()});
    }
  }
  for (const Assignment& flag : flags) apply_assignment(options, flag);
  complete(options);
  return options;
}

}  // namespace connectn::server
