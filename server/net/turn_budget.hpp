#pragma once

#include <cstdint>

#include "server/core/model/limits.hpp"

namespace connectn::server {

/// How much of one turn of the loop a connection has used, so that no client holds up the rest.
class TurnBudget {
 public:
  explicit TurnBudget(std::uint64_t turn = 0) : turn_(turn) {}

  void count_read() { ++reads_; }
  void count_request() { ++requests_; }

  bool has_room(std::uint64_t turn, const Limits& limits) {
    if (turn != turn_) *this = TurnBudget(turn);
    return requests_ < limits.lines_per_connection_per_turn &&
           reads_ < limits.reads_per_connection_per_turn;
  }

 private:
  std::uint64_t turn_;
  int requests_ = 0;
  int reads_ = 0;
};

}  // namespace connectn::server
