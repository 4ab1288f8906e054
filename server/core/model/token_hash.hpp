#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace connectn::server {

/// All that the server keeps of a seat's token: its SHA-256. A token is 128 random bits, so
/// there is nothing for salt or stretching to protect.
struct TokenHash {
  std::array<unsigned char, 32> bytes{};

  static TokenHash of(std::string_view token);

  /// The first bytes of the hash, as a key for an index.
  std::uint64_t prefix() const;

  /// The comparison takes the same time wherever the two differ, so its timing gives nothing away.
  bool operator==(const TokenHash& other) const;
};

}  // namespace connectn::server
