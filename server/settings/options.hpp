#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/messages/bounds.hpp"
#include "server/core/model/admin_command.hpp"
#include "server/core/model/limits.hpp"
#include "server/http/public_url.hpp"
#include "server/http/trusted_proxies.hpp"
#include "server/notify/receiver_url.hpp"
#include "server/service/log.hpp"
#include "server/store/sqlite_store.hpp"

namespace connectn::server {

/// What `connectn-server admin` is to do.
struct AdminTask {
  struct Backup {
    std::string file;
  };
  struct Restore {
    std::string file;
  };
  struct Export {};
  struct ListTournaments {};

  std::variant<AdminCommand, Backup, Restore, Export, ListTournaments> what;
  bool as_json = false;
};

/// Everything that an operator can choose.
struct Options {
  /// Empty for every interface.
  std::string host;
  std::uint16_t port = proto::default_port;
  bool no_plain = false;

  std::optional<std::uint16_t> tls_port;
  std::string tls_cert;
  std::string tls_key;

  bool no_web = false;
  /// Without these, the web ports are the default ones, or any free ones if those are taken.
  std::optional<std::uint16_t> web_port;
  std::optional<std::uint16_t> web_tls_port;
  std::optional<PublicUrl> public_url;
  TrustedProxies trusted_proxies = TrustedProxies::loopback();

  std::optional<notify::ReceiverUrl> ntfy;
  std::optional<notify::ReceiverUrl> webhook;

  std::optional<std::uint16_t> metrics_port;
  std::string metrics_host = "127.0.0.1";

  SqliteOptions database;
  std::chrono::days keep{};

  log::Level log_level = log::Level::info;
  log::Format log_format = log::Format::text;

  int bot_threads = 1;
  Limits limits;

  /// What `admin` was asked to do. If there is a task, no server is started.
  std::optional<AdminTask> admin;

  /// Sentences for the log, about settings that are ignored.
  std::vector<std::string> warnings;
};

}  // namespace connectn::server
