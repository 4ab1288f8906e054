#include "server/settings/command_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>

#include "proto/messages/unicode.hpp"
#include "server/settings/admin_command_line.hpp"
#include "server/settings/config_file.hpp"
#include "server/settings/paths.hpp"

namespace connectn::server {
namespace {

std::vector<Assignment> from_file(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  const int cause = file ? EISDIR : errno;
  if (!file || std::filesystem::is_directory(path)) {
    throw UsageError(fmt::format("Cannot read the config file {}: {}.", path,
                                 std::generic_category().message(cause)));
  }
  return parse_config(std::string(std::istreambuf_iterator<char>(file), {}), path);
}

std::string path_of_config(const std::string& written) {
  try {
    return path_from(written);
  } catch (const UsageError& wanted) {
    throw UsageError(fmt::format(R"(--config must be {}, not "{}".)", wanted.what(), written));
  }
}

/// Whether a variable with the server's prefix is not one of its settings: it names the config
/// file, is the client's, or is one that Kubernetes sets for a service called `connectn`.
bool has_another_use(const std::string& name) {
  if (name == "CONNECTN_CONFIG" || name == "CONNECTN_SERVER" || name == "CONNECTN_CA") return true;
  return name.contains("_SERVICE_") ||
         (name.contains("_PORT_") && (name.contains("_TCP") || name.contains("_UDP")));
}

/// The variables for the settings that no flag names, so that a flag beats even a bad one.
std::vector<Assignment> from_environment(const std::vector<Assignment>& flags,
                                         std::vector<std::string>& warnings) {
  std::vector<Assignment> assignments;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "="));
    const auto value = environment_variable(name);
    if (!name.starts_with("CONNECTN_") || !value || has_another_use(name)) continue;
    const auto setting = std::ranges::find(all_settings(), name, &Setting::variable);
    const bool is_service_link = value->starts_with("tcp://") || value->starts_with("udp://");
    if (name.ends_with("_PORT") && is_service_link) {
      warnings.push_back(
          fmt::format("Ignoring {}={}, which Kubernetes or Docker sets for a service of that name.",
                      name, *value));
    } else if (setting == all_settings().end()) {
      throw UsageError(
          fmt::format("The variable {} is not a setting of the server. Correct or unset it; --help "
                      "lists the settings.",
                      name));
    } else if (std::ranges::count(flags, &*setting, &Assignment::setting) == 0) {
      assignments.push_back({&*setting, *value, name});
    }
  }
  return assignments;
}

/// A host that gives a program one port names it in `PORT`. Any setting of the web port beats that.
std::optional<Assignment> platform_port(const std::vector<Assignment>& assignments,
                                        const Options& options) {
  const Setting* web_port = &*std::ranges::find(all_settings(), "web-port", &Setting::name);
  const auto value = environment_variable("PORT");
  const bool is_set = std::ranges::count(assignments, web_port, &Assignment::setting) > 0;
  if (!value || is_set || options.no_web || options.no_plain) return std::nullopt;
  return Assignment{web_port, *value, "PORT"};
}

/// A setting that lacks another which it needs is an error. One that the host has switched off, as
/// `--no-web` does to the config file's `web-port`, only gets a warning.
void check_that_settings_take_effect(const std::vector<Assignment>& given, Options& options) {
  for (const Assignment& assignment : given) {
    const auto is_one_of = [&](std::initializer_list<std::string_view> names) {
      return std::ranges::count(names, assignment.setting->name) > 0;
    };
    const auto warn = [&](std::string_view cause) {
      options.warnings.push_back(
          fmt::format("{} has no effect with {}.", assignment.origin, cause));
    };
    if (is_one_of({"metrics-host"}) && !options.metrics_port) {
      throw UsageError(fmt::format("{} needs --metrics-port.", assignment.origin));
    }
    if (is_one_of({"tls-port", "web-tls-port"}) && options.tls_cert.empty()) {
      throw UsageError(fmt::format("{} needs --tls-cert and --tls-key.", assignment.origin));
    }
    if (is_one_of({"web-port"}) && options.web_port == options.port && options.port != 0 &&
        !options.no_web && !options.no_plain) {
      throw UsageError(fmt::format(
          "{} puts the page on port {}, which is the terminals' port. Change it, or give --port.",
          assignment.origin, options.port));
    }
    if (is_one_of({"port", "web-port"}) && options.no_plain) warn("--no-plain");
    if (is_one_of({"web-port", "web-tls-port", "public-url", "trusted-proxy"}) && options.no_web) {
      warn("--no-web");
    }
    if (is_one_of({"sync"}) && options.database.path == ":memory:") warn("--db :memory:");
  }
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
    (setting.is_list ? option->join(',') : option->take_last())->group(std::string(setting.group));
  }
}

void apply_assignment(Options& options, const Assignment& assignment) {
  try {
    assignment.setting->apply(options, proto::trimmed(assignment.value));
  } catch (const UsageError& wanted) {
    if (assignment.setting->is_secret) {
      throw UsageError(fmt::format("{} must be {}.", assignment.origin, wanted.what()));
    }
    throw UsageError(fmt::format(R"({} must be {}, not "{}".)", assignment.origin, wanted.what(),
                                 assignment.value));
  }
}

std::string default_database() {
  const auto state = environment_variable("XDG_STATE_HOME");
  if (state && state->starts_with('/')) return *state + "/connectn/server.db";
  if (const auto home = environment_variable("HOME"))
    return *home + "/.local/state/connectn/server.db";
  throw UsageError("Neither XDG_STATE_HOME nor HOME is set: name the database with --db.");
}

/// The packaged service has its database from its unit and its config file, neither of which
/// `sudo connectn-server admin` is given. Nothing if the service is not installed.
std::optional<std::string> service_database() {
  constexpr const char* config = "/etc/connectn/server.conf";
  constexpr const char* usual = "/var/lib/connectn/server.db";
  if (access(config, F_OK) != 0 && access(usual, F_OK) != 0) return std::nullopt;
  Options service{.database = {.path = usual}};
  if (access(config, R_OK) != 0) return usual;
  for (const Assignment& assignment : from_file(config)) {
    if (assignment.setting->name == "db") apply_assignment(service, assignment);
  }
  return service.database.path;
}

void complete_tls(Options& options) {
  if (options.tls_cert.empty() != options.tls_key.empty()) {
    throw UsageError("Give both --tls-cert and --tls-key, or neither.");
  }
  if (!options.tls_cert.empty()) {
    options.tls_port = options.tls_port.value_or(proto::default_tls_port);
  } else if (options.no_plain) {
    throw UsageError("--no-plain needs --tls-cert and --tls-key.");
  }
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
  std::optional<std::string> config_file = environment_variable("CONNECTN_CONFIG");
  app.add_option_function<std::string>(
         "--config", [&](const std::string& file) { config_file = file; },
         "Read settings from this file")
      ->type_name("FILE");
  std::vector<Assignment> flags;
  add_flags(app, flags);
  Options options;
  add_admin_commands(app, options.admin);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& answered) {
    app.exit(answered);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}. See --help.", error.what()));
  }

  std::vector<Assignment> assignments;
  if (config_file) assignments = from_file(path_of_config(*config_file));
  std::ranges::move(from_environment(flags, options.warnings), std::back_inserter(assignments));
  std::ranges::move(flags, std::back_inserter(assignments));
  for (const Assignment& assignment : assignments) apply_assignment(options, assignment);
  if (!options.admin) {
    if (const auto port = platform_port(assignments, options)) {
      apply_assignment(options, *port);
      assignments.push_back(*port);
    }
    complete_tls(options);
    check_that_settings_take_effect(assignments, options);
  }
  if (options.database.path.empty()) {
    options.database.path = options.admin
                                ? administered_database(default_database(), service_database())
                                : default_database();
  }
  return options;
}

}  // namespace connectn::server
