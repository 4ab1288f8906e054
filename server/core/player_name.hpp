#pragma once

#include <string>
#include <string_view>

namespace connectn::server {

/// A name as it was written, and as it looks.
struct PlayerName {
  std::string text;
  /// The same for names that differ only in case, spacing, or characters that look alike.
  std::string skeleton;

  static PlayerName of(std::string_view text);
  bool operator==(const PlayerName&) const = default;
};

}  // namespace connectn::server
