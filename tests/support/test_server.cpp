#include "tests/support/test_server.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <csignal>

namespace connectn::test {
namespace {

/// The port at the start of `text`.
std::uint16_t port_from(const std::string& text) {
  return static_cast<std::uint16_t>(std::stoi(text));
}

}  // namespace

TestServer::TestServer(ServerOptions options) : options_(std::move(options)) { start(); }

TestServer::~TestServer() {
  try {
    // A clean stop lets LeakSanitizer have its say.
    if (started_) {
      EXPECT_EQ(stop(), 0) << log();
    }
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what();
  }
}

void TestServer::kill() {
  const int status = end_with(SIGKILL);
  EXPECT_EQ(status, 128 + SIGKILL) << "The server had already ended.\n" << log();
}

int TestServer::stop() { return end_with(SIGTERM); }

void TestServer::restart() {
  if (started_) kill();
  start();
}

bool TestServer::has_flag(std::string_view name) const {
  return std::ranges::any_of(options_.flags, [&](std::string_view flag) {
    return flag.substr(0, flag.find('=')) == name;
  });
}

Command TestServer::command() const {
  Command command = options_.wrapper;
  command.push_back(built_program("connectn-server"));
  const auto add_default = [&](const std::string& name, const std::string& value) {
    if (!has_flag(name)) command.insert(command.end(), {name, value});
  };
  add_default("--host", "127.0.0.1");
  add_default("--db", database());
  if (!has_flag("--no-plain")) add_default("--port", std::to_string(port_));
  if (has_flag("--tls-cert")) add_default("--tls-port", std::to_string(tls_port_));
  if (serves_plain_web()) add_default("--web-port", std::to_string(web_port_));
  if (serves_tls_web()) add_default("--web-tls-port", std::to_string(web_tls_port_));

  for (const std::string& flag : options_.flags) {
    if (flag == "0" && command.back() == "--tls-port") {
      command.push_back(std::to_string(tls_port_));
    } else if (flag == "0" && command.back() == "--metrics-port") {
      command.push_back(std::to_string(metrics_port_));
    } else {
      command.push_back(flag);
    }
  }
  return command;
}

void TestServer::start() {
  process_ = std::make_unique<Process>(command(), options_.process);
  // In the order of the start-up text.
  if (has_flag("--metrics-port")) {
    const std::string url = process_->rest_of_line("Metrics are at http://");
    metrics_port_ = port_from(url.substr(url.rfind(':') + 1));
  }
  if (serves_tls_web())
    web_tls_port_ = port_from(process_->rest_of_line("Serving the page over TLS on port "));
  if (serves_plain_web())
    web_port_ = port_from(process_->rest_of_line("Serving the page on port "));
  if (has_flag("--tls-cert")) {
    tls_port_ = port_from(process_->rest_of_line("Listening for TLS on port "));
  }
  if (!has_flag("--no-plain")) port_ = port_from(process_->rest_of_line("Listening on port "));
  started_ = true;
}

int TestServer::end_with(int signal) {
  started_ = false;
  process_->signal(signal);
  const int status = process_->wait();
  EXPECT_FALSE(has_sanitizer_report(log())) << log();
  return status;
}

bool has_sanitizer_report(std::string_view errors) {
  return errors.contains("Sanitizer") || errors.contains("runtime error:");
}

}  // namespace connectn::test
