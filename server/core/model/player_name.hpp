#pragma once

#include <string>
#include <string_view>

namespace connectn::server {

/// A name as it was written, with two keys for finding the names that could be mistaken for it.
/// Neither key has spaces, invisible characters or a leading `@`.
///
/// One key cannot do both jobs. `Ian` looks like `lan`, which is `Lan` in small letters, and yet
/// nobody would take Ian for Lan.
struct PlayerName {
  std::string text;
  /// How the name looks in small letters: the same for `Ada` and `ADA`.
  std::string caseless;
  /// How the name looks as it was written: the same for `Alice` and `AIice`.
  std::string skeleton;

  static PlayerName of(std::string_view text);

  /// Whether the two names are too alike to belong to two people.
  bool resembles(const PlayerName& other) const {
    return text == other.text || caseless == other.caseless || skeleton == other.skeleton;
  }
  /// Whether the two names have the same letters, apart from case and spacing.
  bool equals_ignoring_case(const PlayerName& other) const;

  bool operator==(const PlayerName&) const = default;
};

}  // namespace connectn::server
