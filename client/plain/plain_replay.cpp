#include "client/plain/plain_replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "client/plain/printouts.hpp"
#include "client/session/game_review.hpp"
#include "client/session/positions.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view replay_words =
    "Press Enter for the next move, or type back, start, end, a move's number, analyze or quit.";

void print_position(Console& console, const proto::Record& record, int ply) {
  const proto::State state = state_at(record, ply);
  if (state.last) {
    console.say(
        fmt::format("Move {} of {}: {}", ply, record.moves.size(),
                    proto::move_text(record.players, mover_at(record, ply - 1), *state.last)));
  }
  console.say(board_text(state));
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
  print_position(console, record, ply);
  while (const auto line = console.read_line()) {
    const std::string word = proto::ascii_lower(proto::trimmed(*line));
    if (word == "quit" || word == "q") return;
    if (const auto asked = ply_asked_for(word, ply, last)) {
      ply = *asked;
      print_position(console, record, ply);
      if (review) print_worths(console, record, *review, ply);
    } else if (word != "analyze" && word != "analyse") {
      console.say(replay_words);
    } else if (review) {
      print_turning_points(console, record, *review);
    } else {
      console.say("Analysis is for after the game.");
    }
  }
  if (console.interactive() || !console.input_ended()) return;
  while (ply < last) print_position(console, record, ++ply);
}

}  // namespace connectn::client
