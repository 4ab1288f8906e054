#include "client/commands/shared/analysis_arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iostream>
#include <limits>

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"
#include "client/plain/plain_front_end.hpp"
#include "client/platform/system/process.hpp"
#include "client/platform/system/tty.hpp"
#include "common/game/drawn_board.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

constexpr int largest_hash_megabytes = 1 << 20;
constexpr double longest_search_seconds = 1e7;

/// Reads what is piped in, or what a person pastes up to an empty line.
std::string read_position_from_input() {
  constexpr std::size_t longest = 4'000'000;
  const bool is_person = is_terminal(StandardStream::input);
  if (is_person) std::cerr << "Type or paste a position or a board, and then an empty line.\n";
  std::string text;
  for (char byte = 0; std::cin.get(byte);) {
    const bool ends_empty_line = byte == '\n' && (text.empty() || text.ends_with('\n'));
    if (is_person && ends_empty_line) break;
    text += byte;
    if (text.size() > longest) throw WrongCall("The input is longer than any position.");
  }
  if (proto::trimmed(text).empty()) {
    throw WrongCall("Give a position or a game, as an argument or on standard input.");
  }
  return text;
}

/// Decides whether the text is a server's game or a position, or throws `WrongCall` if it could be
/// either. A room's code has six characters, and so have the positions `445366` and `DDECDF`.
bool names_a_game(const GameOrPosition& source, IllegalPosition illegal, bool has_board_flag) {
  const std::string_view text = proto::trimmed(source.text);
  if (is_drawn_board(text) || text.contains("pos=")) return false;
  const auto position = parse_position_of_any_size(text, source.shape);
  const auto invite = proto::parse_invite(text);
  if (text.contains('/')) return invite || !text.contains('=');
  const auto is_letter = [](char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; };
  const bool has_letters = std::ranges::any_of(text, is_letter);
  if (!invite) {
    // `44a3` is a mistyped position, but `K7M2Q` or `DDEZ` may be meant for either.
    if (position || text.empty() || !is_letter(text.front())) return false;
    throw WrongCall(
        fmt::format("{} Nor is it a position: {}.", invite.error(), describe(position.error())));
  }
  // So far, `source.game` is set only if `--game` was given.
  if (source.game) return true;
  if (!position) return has_letters || illegal == IllegalPosition::is_a_code;
  if (has_board_flag) return false;
  if (has_letters) {
    throw WrongCall(fmt::format(
        "{0} may be a room's code or a position. Write SERVER/{0} for the room, or {1} for the "
        "position.",
        invite->room, position_text(position->board.moves(), source.shape)));
  }
  // The client itself prints such commands, so digits alone stay a position. A person is told so.
  if (is_terminal(StandardStream::error)) {
    std::cerr << fmt::format("{0} is read as moves. For a room, write SERVER/{0}.\n", invite->room);
  }
  return false;
}

}  // namespace

void add_game_or_position(Parser& parser, GameOrPosition& source, const char* name,
                          IllegalPosition illegal) {
  const char* help =
      "A game's SERVER/CODE or link, or local/NUMBER; or a position, such as 4453, DDEC, "
      "[3,3,4,2], a link, a drawn board or - (default: read standard input)";
  const Argument& given =
      parser.positional(name, help, [&source](std::string_view text) { source.text = text; });
  const Argument& game_flag = parser.option(
      "--game", "NUMBER", "Which of the room's games, from 1 (default: the latest)",
      [&source](std::string_view text) {
        source.game = {.game =
                           value_or_refuse(parse_count(text, 1, std::numeric_limits<int>::max()))};
      });
  const BoardFlags board = add_board(parser, source.shape);
  parser.check([&, board, illegal] {
    if (!given.is_given()) source.text = read_position_from_input();
    source.local_game = parse_local_game_name(source.text);
    if (!source.local_game &&
        !names_a_game(source, illegal, std::ranges::any_of(board, &Argument::is_given))) {
      game_flag.refuse_if_given(
          "This flag chooses one of a room's games, but you gave a position.");
      source.position = read_position(source.text, source.shape, board);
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
      flag->refuse_if_given("This flag is only for a position. A recorded game has its own board.");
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
