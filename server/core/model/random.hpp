#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace connectn::server {

/// The core's only source of randomness.
class Random {
 public:
  virtual ~Random() = default;

  /// 64 bits that nobody can predict.
  virtual std::uint64_t random_bits() = 0;
};

std::string random_token(Random& random);
std::string given_or_new_token(Random& random, const std::optional<std::string>& given);
std::string random_room_code(Random& random);

}  // namespace connectn::server
