#pragma once

#include <cstddef>
#include <expected>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/saved/saved_formats.hpp"

namespace connectn::client {

/// What commands call a kept local game, in place of an invite: "local/12".
std::string local_game_name(int number);
/// The number in such a name. Nothing if the text is not one.
std::optional<int> parse_local_game_name(std::string_view text);

/// The latest games that were played without a server. Each has a file that is named by its number,
/// and the numbers count up from 1.
class LocalGames {
 public:
  static constexpr std::size_t most_kept = 200;

  explicit LocalGames(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// The newest comes first.
  std::vector<int> numbers() const;
  /// The error is a sentence.
  std::expected<SavedLocalGame, std::string> read(int number) const;
  /// Saves the game as one that has ended just now, and returns its number. Given a `number`, this
  /// replaces that game. Otherwise the oldest game is deleted once there are too many.
  std::expected<int, std::string> keep(SavedLocalGame game, std::optional<int> number = {}) const;

 private:
  std::filesystem::path path_for(int number) const;

  std::filesystem::path folder_;
};

}  // namespace connectn::client
