#include "server/app/real_system.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>

namespace connectn::server {

TimePoint RealSystem::now() { return std::chrono::floor<Millis>(std::chrono::steady_clock::now()); }

WallTime RealSystem::wall_time() {
  return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

std::uint64_t RealSystem::random_bits() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) {
    throw std::system_error(errno, std::generic_category(), "getentropy");
  }
  return bits;
}

int raise_descriptor_limit(int kept_back) {
  const rlim_t own_files = 24 + static_cast<rlim_t>(kept_back);
  constexpr rlim_t plenty = 1 << 30;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return static_cast<int>(std::clamp(limit.rlim_cur, own_files + 2, plenty) - own_files);
}

bool belongs_to_a_terminal() {
  struct sigaction hang_up{};
  sigaction(SIGHUP, nullptr, &hang_up);
  return hang_up.sa_handler != SIG_IGN &&
         std::ranges::any_of(std::array{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}, isatty);
}

}  // namespace connectn::server
