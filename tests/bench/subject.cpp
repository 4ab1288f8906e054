#include "tests/bench/subject.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <csignal>
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "tests/bench/table.hpp"

namespace connectn::bench {

Subject::Subject(const Setup& setup, const std::string& database)
    : folder_(setup.folder), database_(database.empty() ? folder_.file("server.db") : database) {
  test::Command command{setup.server, "--host=127.0.0.1", "--port=0", "--web-port=0",
                        "--db=" + database_};
  if (setup.lifts_limits) {
    command.insert(command.end(), {"--max-requests-per-second=0", "--max-connections-per-address=0",
                                   "--max-rooms-per-address=0", "--max-games-per-minute=0",
                                   "--max-registrations-per-hour=0"});
  }
  transport_ = setup.transport;
  command.insert(command.end(), setup.server_flags.begin(), setup.server_flags.end());
  start(setup, std::move(command));
}

Subject::Subject(const Setup& setup, const Workload& relayed) : folder_(setup.folder) {
  start(setup, {test::built_program("connectn-bench-relay"), std::to_string(2 + relayed.spectators),
                std::to_string(state_bytes(relayed))});
}

void Subject::start(const Setup& setup, test::Command command) {
  if (setup.server_core) {
    command.insert(command.begin(), {"taskset", "-c", std::to_string(*setup.server_core)});
  }
  const auto started = Clock::now();
  process_ = std::make_unique<test::Process>(std::move(command));
  const std::string_view announcement =
      transport_ == Transport::websocket ? "Serving the page on port " : "Listening on port ";
  port_ = static_cast<std::uint16_t>(std::stoi(process_->rest_of_line(announcement)));
  start_up_time_ = Clock::now() - started;
  if (clock_getcpuclockid(process_->pid(), &cpu_clock_) != 0) {
    throw std::runtime_error("The server's CPU clock can't be read.");
  }
}

void Subject::stop() {
  process_->signal(SIGTERM);
  if (process_->wait() != 0) throw std::runtime_error("The server failed:\n" + process_->errors());
}

Seconds Subject::cpu_time() const {
  timespec time{};
  test::checked(clock_gettime(cpu_clock_, &time), "The server's CPU clock");
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

double Subject::resident_kib() const {
  constexpr std::string_view label = "\nRss:";
  const std::string memory = test::read_file(fmt::format("/proc/{}/smaps_rollup", process_->pid()));
  return std::stod(memory.substr(memory.find(label) + label.size()));
}

int Subject::open_descriptors() const {
  const std::filesystem::directory_iterator open(fmt::format("/proc/{}/fd", process_->pid()));
  return static_cast<int>(std::distance(open, {}));
}

double Subject::wal_kib() const {
  std::error_code absent;
  const auto bytes = std::filesystem::file_size(database_ + "-wal", absent);
  return absent ? 0 : static_cast<double>(bytes) / 1024;
}

std::optional<int> prepare_driver() {
  rlimit descriptors{};
  test::checked(getrlimit(RLIMIT_NOFILE, &descriptors), "getrlimit");
  descriptors.rlim_cur = descriptors.rlim_max;
  test::checked(setrlimit(RLIMIT_NOFILE, &descriptors), "setrlimit");

  cpu_set_t cores{};
  test::checked(sched_getaffinity(0, sizeof cores, &cores), "sched_getaffinity");
  if (CPU_COUNT(&cores) < 2) return std::nullopt;
  std::size_t first = 0;
  while (!CPU_ISSET(first, &cores)) ++first;
  CPU_CLR(first, &cores);
  test::checked(sched_setaffinity(0, sizeof cores, &cores), "sched_setaffinity");
  return static_cast<int>(first);
}

}  // namespace connectn::bench
