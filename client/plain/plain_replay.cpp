#include "client/plain/plain_replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "client/plain/printouts.hpp"
#include "client/session/game_review.hpp"
#include "client/session/positions.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/board_text.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/typed_words.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using proto::Word;

constexpr std::string_view replay_words =
    "Press Enter for the next move, or type back, start, end, a move's number, analyze or quit.\n"
    "There are also moves, column NUMBER, board, board off and board on.";

void print_position(Console& console, const proto::Record& record, int ply, bool wants_board) {
  const proto::State state = state_at(record, ply);
  if (state.last) {
    console.say(
        fmt::format("Move {} of {}: {}", ply, record.moves.size(),
                    proto::move_text(record.players, mover_at(record, ply - 1), *state.last)));
  }
  if (wants_board) console.say(proto::board_text(state));
  if (state.result) {
    console.say(proto::reason_text(*state.result, state.players));
    console.say(proto::headline(*state.result, state.players));
  } else if (ply == std::ssize(record.moves)) {
    console.say("The game has not been finished.");
  }
}

void print_worths(Console& console, const proto::Record& record, GameReview& review, int ply) {
  if (ply == std::ssize(record.moves) && record.result) return;
  review.focus_on(ply);
  while (!review.has_studied(ply)) {
    if (!console.wait()) return;
  }
  const auto& worths = review.findings().worths[static_cast<std::size_t>(ply)];
  if (!worths.empty())
    console.say(worths_text(proto::name_of(record.players, mover_at(record, ply)), worths));
}

void print_turning_points(Console& console, const proto::Record& record, GameReview& review) {
  while (!review.has_studied_all()) {
    if (!console.wait()) return;
  }
  console.say(turning_points_text(record, review.findings()));
}

std::optional<int> ply_asked_for(const std::string& word, int ply, int last) {
  if (word.empty() || word == "next") return std::min(ply + 1, last);
  if (word == "back") return std::max(ply - 1, 0);
  if (word == "start") return 0;
  if (word == "end") return last;
  return proto::parse_whole_number(word, 0, last);
}

}  // namespace

void replay_plainly(Scheduler& scheduler, Console& console, const proto::Record& record) {
  console.say(fmt::format("Room {}, game {}: {}. {}.", record.room, record.game,
                          proto::settings_text(record.shape), proto::players_text(record.players)));
  if (console.interactive()) console.say(replay_words);
  std::optional<GameReview> review;
  if (is_open_to_analysis(record)) review.emplace(scheduler, record);
  const int last = static_cast<int>(record.moves.size());
  int ply = 0;
  bool wants_board = true;
  print_position(console, record, ply, wants_board);
  while (const auto line = console.read_line()) {
    const std::string word = proto::ascii_lower(proto::trimmed(*line));
    const proto::TypedWords typed = proto::parse_words(word);
    if (typed.word == Word::quit) return;
    if (const auto asked = ply_asked_for(word, ply, last)) {
      ply = *asked;
      print_position(console, record, ply, wants_board);
      if (review) print_worths(console, record, *review, ply);
    } else if (typed.word == Word::board_off || typed.word == Word::board_on) {
      wants_board = typed.word == Word::board_on;
      console.say(proto::board_setting_text(wants_board));
    } else if (typed.word == Word::board) {
      console.say(proto::board_text(state_at(record, ply)));
    } else if (typed.word == Word::column) {
      console.say(proto::column_text(state_at(record, ply), typed.rest));
    } else if (typed.word == Word::moves) {
      console.say(proto::moves_text(record));
    } else if (typed.word != Word::analyze) {
      console.say(replay_words);
    } else if (review) {
      print_turning_points(console, record, *review);
    } else {
      console.say("Analysis is for after the game.");
    }
  }
  if (console.interactive() || !console.input_ended()) return;
  while (ply < last) print_position(console, record, ++ply, wants_board);
}

}  // namespace connectn::client
