#pragma once

#include "server/service/ports.hpp"

namespace connectn::server {

/// The system's clocks and its secure generator.
class RealSystem final : public System {
 public:
  TimePoint now() override;
  WallTime wall_time() override;
  std::uint64_t random_bits() override;
};

/// Raises the soft limit on descriptors as far as it goes, and returns how many connections
/// that leaves room for beside the server's own files.
/// `kept_back` is how many the server needs for itself beyond its usual few.
int raise_descriptor_limit(int kept_back);

/// Whether the process runs in a terminal, and not under `nohup`. Ask before handling SIGHUP.
bool belongs_to_a_terminal();

}  // namespace connectn::server
