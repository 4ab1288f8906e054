#include "client/saved/local_games.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <limits>

#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view local_game_prefix = "local/";

std::optional<int> parse_game_number(std::string_view digits) {
  // The highest number leaves room for the next one.
  return proto::parse_whole_number(digits, 1, std::numeric_limits<int>::max() - 1);
}

}  // namespace

std::string local_game_name(int number) { return fmt::format("{}{}", local_game_prefix, number); }

std::optional<int> parse_local_game_name(std::string_view text) {
  const std::string name = proto::ascii_lower(proto::trimmed(text));
  if (!name.starts_with(local_game_prefix)) return std::nullopt;
  return parse_game_number(name.substr(local_game_prefix.size()));
}

std::vector<int> LocalGames::numbers() const {
  std::vector<int> found;
  for (const auto& path : saved_files_in(folder_)) {
    const auto number = parse_game_number(path.stem().string());
    if (number && path == path_for(*number)) found.push_back(*number);
  }
  std::ranges::sort(found, std::greater());
  return found;
}

std::expected<SavedLocalGame, std::string> LocalGames::read(int number) const {
  auto game = read_local_game(path_for(number));
  if (game) return *std::move(game);
  if (game.error().cause != FileFault::Cause::missing) return std::unexpected(game.error().message);
  return std::unexpected(
      fmt::format("There is no game {}. `connectn games` lists yours, and the latest {} are kept.",
                  local_game_name(number), most_kept));
}

std::expected<int, std::string> LocalGames::keep(SavedLocalGame game,
                                                 std::optional<int> number) const {
  game.record.details.ended_at = fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr)));
  const std::string text = file_text(game);
  if (text.size() > largest_saved_file) return std::unexpected("It has too many moves.");
  // Two clients whose games end together must not choose the same number.
  make_private_folders(folder_);
  const FileLock lock = FileLock::wait_for_folder(folder_);
  const std::vector<int> earlier = number ? std::vector<int>() : numbers();
  if (!number) number = earlier.empty() ? 1 : earlier.front() + 1;
  if (const auto written = FileLock::write(path_for(*number), text); !written) {
    return std::unexpected(written.error());
  }
  for (std::size_t k = most_kept - 1; k < earlier.size(); ++k) {
    std::error_code stays_for_now;
    if (read(earlier[k])) std::filesystem::remove(path_for(earlier[k]), stays_for_now);
  }
  return *number;
}

std::filesystem::path LocalGames::path_for(int number) const {
  return folder_ / fmt::format("{}.json", number);
}

}  // namespace connectn::client
