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

  /// Its first bytes, to look it up by.
  std::uint64_t prefix() const;

  /// Takes the same time wherever the two differ.
  bool operator==(const TokenHash& other) const;
};

}  // namespace connectn::server
