#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace connectn::server {

/// The core's only source of randomness.
class Chance {
 public:
  virtual ~Chance() = default;

  virtual std::uint64_t number() = 0;
  virtual std::string token() = 0;
  /// A code that no archived game has. Nothing if the archive cannot say.
  virtual std::optional<std::string> room_code() = 0;
};

}  // namespace connectn::server
