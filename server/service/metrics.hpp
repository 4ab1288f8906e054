#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>

#include "proto/messages/enum_names.hpp"
#include "server/core/model/close_reason.hpp"
#include "server/core/model/effects.hpp"
#include "server/core/world/world.hpp"
#include "server/service/delivery_counts.hpp"

namespace connectn::server {

/// Counts of what the server has done since it started.
class Metrics {
 public:
  void add(const TurnStats& stats);
  void count_error(proto::ErrorCode code) { ++errors_[std::to_underlying(code)]; }
  void count_disconnect(CloseReason reason) { ++disconnects_[std::to_underlying(reason)]; }
  void count_commit(std::chrono::duration<double> took, bool worked);

  /// The counts and the present size of `world`, in Prometheus's text format.
  std::string render(const World& world, bool storage_works,
                     const CountsByReceiver& deliveries) const;

 private:
  static constexpr auto commit_bounds =
      std::to_array({0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5});

  std::uint64_t moves_ = 0;
  std::array<std::uint64_t, proto::enum_names<EndReason>.size()> games_{};
  std::array<std::uint64_t, proto::enum_names<proto::ErrorCode>.size()> errors_{};
  std::array<std::uint64_t, close_reason_names.size()> disconnects_{};
  std::array<std::uint64_t, commit_bounds.size()> commits_within_{};
  std::uint64_t commits_ = 0;
  std::uint64_t failed_commits_ = 0;
  double commit_seconds_ = 0;
};

}  // namespace connectn::server
