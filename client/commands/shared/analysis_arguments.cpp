#include "client/commands/shared/analysis_arguments.hpp"

#include <algorithm>
#include <cctype>
#include <limits>

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"
#include "client/plain/plain_front_end.hpp"
#include "client/platform/system/process.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

constexpr int largest_hash_megabytes = 1 << 20;
constexpr double longest_search_seconds = 1e7;

bool names_a_game(const GameOrPosition& source, IllegalPosition illegal) {
  const std::string_view text = proto::trimmed(source.text);
  const auto is_letter = [](unsigned char c) { return std::isalpha(c) != 0; };
  if (text.contains('/')) return true;
  const bool is_invite = proto::parse_invite(text).has_value();
  if (std::ranges::any_of(text, is_letter)) {
    // A position has no letters, but `44a3` is better explained as a mistyped position.
    return is_invite || is_letter(static_cast<unsigned char>(text.front()));
  }
  if (!is_invite) return false;
  // What is left is a code of digits alone, and `source.game` is set only if `--game` was given.
  return source.game.has_value() ||
         (illegal == IllegalPosition::is_a_code && !proto::parse_moves(text, source.shape));
}

}  // namespace

void add_game_or_position(Parser& parser, GameOrPosition& source, const char* name,
                          IllegalPosition illegal) {
  const char* help =
      "A game's SERVER/CODE or link, or local/NUMBER; or the columns played, such as 4453, 10,4,4 "
      "or -";
  parser.positional(name, help, [&source](std::string_view text) { source.text = text; })
      .required();
  const Argument& game_flag = parser.option(
      "--game", "NUMBER", "Which of the room's games, from 1 (default: the latest)",
      [&source](std::string_view text) {
        source.game = {.game =
                           value_or_refuse(parse_count(text, 1, std::numeric_limits<int>::max()))};
      });
  const BoardFlags board = add_board(parser, source.shape);
  parser.check([&, board, illegal] {
    source.local_game = parse_local_game_name(source.text);
    if (!source.local_game && !names_a_game(source, illegal)) {
      game_flag.refuse_if_given("That goes with an invite, and this is a position.");
      return;
    }
    if (source.local_game) {
      // Each local game has a number of its own, so `--game` has nothing to choose from.
      source.game.reset();
    } else {
      if (!source.game) source.game.emplace();
      source.game->invite = read_invite(source.text, parser.flags());
    }
    for (const Argument* flag : board) {
      flag->refuse_if_given("That goes with a position. A recorded game has its own board.");
    }
  });
}

std::expected<proto::Record, int> load_game(Runner& runner, const GameOrPosition& source) {
  std::optional<proto::Record> record;
  const int status = runner.run([&](const Services& services, Console& console) {
    if (source.game) {
      record = fetch_record(services, console, *source.game);
    } else if (const auto saved = services.local_games.read(*source.local_game)) {
      record = saved->record;
    } else {
      console.complain(saved.error());
    }
    return record ? exit_success : exit_failure;
  });
  if (status != exit_success) return std::unexpected(status);
  return *std::move(record);
}

void add_search_options(Parser& parser, analysis::Options& options) {
  parser.option("--hash", "MB", "Memory for the search's tables (default: 64)",
                count_into(options.hash_megabytes, 1, largest_hash_megabytes));
  parser.option("--threads", "N", "Threads for the search (default: one a processor, up to 8)",
                count_into(options.threads, 1, analysis::most_threads));
  parser.option("--time", "SECONDS", "The longest search of one position",
                [&options](std::string_view text) {
                  options.time = read_seconds(text, 0.001, longest_search_seconds);
                });
  parser.flag("--stats", "Print nodes and time to standard error", options.stats);
}

}  // namespace connectn::client
