#pragma once

#include <cstdint>
#include <string>

#include "client/session/background.hpp"
#include "client/session/engine.hpp"
#include "common/engine/opponent/opponent.hpp"

namespace connectn::client {

/// The built-in opponent at one level, thinking off the loop.
class BuiltInEngine final : public Engine {
 public:
  BuiltInEngine(Scheduler& scheduler, int level) : level_(level), thinking_(scheduler) {}

  void new_game(std::uint64_t seed) override { seed_ = seed; }
  void think(Turn turn, ReplyHandler handler) override;
  void cancel() override { thinking_.cancel(); }
  Forfeit time_out() override;

 private:
  int level_;
  std::uint64_t seed_ = 0;
  std::string position_;
  engine::Opponent opponent_;
  Background thinking_;
};

}  // namespace connectn::client
