#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::test {

struct ServerOptions {
  /// Given after --host, --port and --db. A flag that is named here replaces the default one.
  std::vector<std::string> flags;
  ProcessOptions process;
  /// A command to run the server under, such as `Network::on(host)`.
  Command wrapper;
};

/// The real connectn-server on 127.0.0.1, with a database of its own. It picks a free port at
/// first and keeps it through restarts. It is stopped at the end, and fails the test if it died by
/// itself or a sanitizer spoke.
class TestServer {
 public:
  /// Returns once the server accepts connections.
  explicit TestServer(ServerOptions options = {});
  ~TestServer();
  TestServer(const TestServer&) = delete;
  TestServer& operator=(const TestServer&) = delete;

  /// Each is 0 where the flags turn it off. Give --metrics-port as 0 to have it picked.
  std::uint16_t port() const { return port_; }
  std::uint16_t tls_port() const { return tls_port_; }
  std::uint16_t web_port() const { return web_port_; }
  std::uint16_t web_tls_port() const { return web_tls_port_; }
  std::uint16_t metrics_port() const { return metrics_port_; }

  /// As players type it: 127.0.0.1:PORT.
  std::string address() const { return "127.0.0.1:" + std::to_string(port_); }
  std::string database() const { return folder_.file("server.db"); }
  const TempFolder& folder() const { return folder_; }

  /// The latest process, for signals, limits and waiting on its log.
  Process& process() { return *process_; }
  std::string output() const { return process_->output(); }
  std::string log() const { return process_->errors(); }

  /// What the next start will use.
  ServerOptions& options() { return options_; }

  /// Ends it with SIGKILL.
  void kill();
  /// Ends it with SIGTERM, and returns its exit status.
  int stop();
  /// Starts it again on the same ports and database, after a kill if it still runs.
  void restart();

 private:
  bool has_flag(std::string_view name) const;
  bool serves_plain_web() const { return !has_flag("--no-web") && !has_flag("--no-plain"); }
  bool serves_tls_web() const { return !has_flag("--no-web") && has_flag("--tls-cert"); }
  Command command() const;
  void start();
  int end_with(int signal);

  ServerOptions options_;
  TempFolder folder_;
  std::unique_ptr<Process> process_;
  bool started_ = false;
  std::uint16_t port_ = 0;
  std::uint16_t tls_port_ = 0;
  std::uint16_t web_port_ = 0;
  std::uint16_t web_tls_port_ = 0;
  std::uint16_t metrics_port_ = 0;
};

/// Whether a program's standard error holds a report from ASan, LSan, TSan or UBSan.
bool has_sanitizer_report(std::string_view errors);

}  // namespace connectn::test
