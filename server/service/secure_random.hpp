#pragma once

#include "server/core/chance.hpp"
#include "server/ports.hpp"
#include "server/store/store.hpp"

namespace connectn::server {

/// Turns the machine's random bits into tokens, and into codes that the archive does not have.
class Dice final : public Chance {
 public:
  Dice(Machine& machine, Store& store) : machine_(machine), store_(store) {}

  std::uint64_t number() override { return machine_.random_bits(); }
  std::string token() override;
  std::optional<std::string> room_code() override;

 private:
  Machine& machine_;
  Store& store_;
};

}  // namespace connectn::server
