#include "client/plain/pages/plain_replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <sstream>

#include "client/game/practice.hpp"
#include "client/plain/pages/plain_game.hpp"
#include "client/plain/pages/plain_trainer.hpp"
#include "client/plain/pages/review_text.hpp"
#include "client/platform/system/process.hpp"
#include "client/review/positions.hpp"
#include "client/training/game_mistakes.hpp"
#include "common/engine/opponent/opponent.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/board_text.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/typed_words.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using proto::Keyword;

constexpr std::string_view replay_words =
    "Press Enter for the next move, or type back, start, end, a move's number, analyze or quit.\n"
    "Type try and a column, such as try 4, to test another move, and game to go back.\n"
    "Type retry to try the deciding moves again, without seeing the answers.\n"
    "Type computer, or computer LEVEL, to play on from here.\n"
    "You can also type moves, column NUMBER, board, board off and board on.";

/// What put the last piece of a position on the board.
std::string arrival_text(const AnalysisBoard& board, Cell cell) {
  const proto::Record& game = board.game();
  const int ply = board.line_ply() - 1;
  if (!board.tried().empty()) {
    return fmt::format("Variation, move {}: {}", ply + 1,
                       proto::move_text(game.players, mover_at(game, ply), cell));
  }
  const std::string count = fmt::format("Move {} of {}: ", ply + 1, board.last_ply());
  if (is_given(game, ply)) {
    return count + fmt::format("The opening gave {} column {}, row {}.",
                               letter(mover_at(game, ply)), cell.column + 1, cell.row + 1);
  }
  std::string move = count + proto::move_text(game.players, dropper_at(game, ply), cell);
  if (ply > 0 || !game.details.swapped) return move;
  return move + '\n' + proto::swap_text(game.players, game.first);
}

}  // namespace

PlainReplay::PlainReplay(Scheduler& scheduler, Console& console, const proto::Record& record,
                         Start start, bool wants_board)
    : scheduler_(scheduler),
      console_(console),
      board_(scheduler, record),
      wants_board_(wants_board) {
  const std::string place =
      record.room.empty() ? "Replay" : fmt::format("Room {}, game {}", record.room, record.game);
  console.say(fmt::format("{}: {}. {}.", place, proto::settings_text(record),
                          proto::players_text(record.players)));
  if (console.interactive()) console.say(replay_words);
  if (start == Start::last_decision) {
    board_.go_to_last_decision();
    awaited_ = Awaited::evaluations;
  }
  print_position();
}

std::optional<int> PlainReplay::step() {
  for (;;) {
    if (practice_) {
      const auto status = practice_->step();
      if (!status || console_.input_ended()) return status;
      practice_.reset();
      console_.say("Back in the replay.");
      print_position();
    }
    if (!print_awaited()) return std::nullopt;
    const auto line = console_.peek_line();
    if (!line) break;
    console_.drop_line();
    if (!obey(proto::ascii_lower(proto::trimmed(*line)))) return exit_success;
  }
  if (!console_.input_ended()) return std::nullopt;
  while (!console_.interactive() && board_.tried().empty() && board_.ply() < board_.last_ply()) {
    board_.step_on();
    print_position();
  }
  return exit_success;
}

bool PlainReplay::print_awaited() {
  const GameReview* review = board_.review();
  if (review == nullptr || awaited_ == Awaited::nothing) return true;
  const proto::Record& game = board_.game();
  if (awaited_ == Awaited::verdict) {
    if (!review->has_studied_all()) return false;
    console_.say(review_verdict_text(game, review->findings()));
  } else if (!state_at(board_.line(), board_.line_ply()).result) {
    if (!review->has_studied_focus()) return false;
    const auto evaluations = board_.evaluations();
    const std::string mover = proto::name_of(game.players, mover_at(game, board_.line_ply()));
    if (!evaluations.empty()) console_.say(column_evaluations_text(mover, evaluations));
  }
  awaited_ = Awaited::nothing;
  return true;
}

bool PlainReplay::obey(std::string_view line) {
  if (navigate(line)) {
    print_position();
    awaited_ = Awaited::evaluations;
    return true;
  }
  if (asks_for_retry(line)) {
    retry_mistakes();
    return true;
  }
  const proto::TypedWords typed = proto::parse_words(line);
  const proto::State state = state_at(board_.line(), board_.line_ply());
  switch (typed.word) {
    case Keyword::quit: return false;
    case Keyword::try_moves: try_moves(typed.rest); break;
    case Keyword::computer: play_on(typed.rest); break;
    case Keyword::board: console_.say(proto::board_text(state)); break;
    case Keyword::column: console_.say(proto::column_text(state, typed.rest)); break;
    case Keyword::moves: console_.say(proto::moves_text(board_.line())); break;
    case Keyword::board_off:
    case Keyword::board_on:
      wants_board_ = typed.word == Keyword::board_on;
      console_.say(proto::board_setting_text(wants_board_));
      break;
    case Keyword::analyze:
      awaited_ = Awaited::verdict;
      if (board_.review() == nullptr) console_.say(analysis_waits_text);
      break;
    default: console_.say(replay_words);
  }
  return true;
}

bool PlainReplay::navigate(std::string_view word) {
  if (word.empty() || word == "next") {
    board_.step_on();
  } else if (word == "back" || word == "undo") {
    board_.step_back();
  } else if (word == "game") {
    board_.go_to(board_.ply());
  } else if (word == "start" || word == "end") {
    board_.go_to(word == "start" ? 0 : board_.last_ply());
  } else if (const auto ply = proto::parse_whole_number(word, 0, board_.last_ply())) {
    board_.go_to(*ply);
  } else {
    return false;
  }
  return true;
}

void PlainReplay::try_moves(std::string_view columns) {
  if (columns.empty()) return console_.say("Add a column, as in: try 4");
  std::string spaced(columns);
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  for (std::string word; words >> word;) {
    const auto number = proto::parse_whole_number(word, 1, std::numeric_limits<int>::max());
    if (const auto tried = board_.try_move(number.value_or(0) - 1); !tried) {
      return console_.say(tried.error());
    }
    print_position();
    awaited_ = Awaited::evaluations;
  }
}

void PlainReplay::play_on(std::string_view level) {
  const auto chosen = level.empty() ? practice_level(board_.game())
                                    : proto::parse_whole_number(level, engine::weakest_level,
                                                                engine::strongest_level);
  if (!chosen) {
    return console_.say(
        fmt::format("The levels are {} to {}.", engine::weakest_level, engine::strongest_level));
  }
  const auto game = board_.play_on(*chosen);
  if (!game) return console_.say(game.error());
  practice_ = std::make_unique<PlainGame>(scheduler_, *game, console_, wants_board_);
}

void PlainReplay::retry_mistakes() {
  if (board_.review() == nullptr) return console_.say(analysis_waits_text);
  practice_ = std::make_unique<PlainTrainer>(
      scheduler_, console_, std::make_unique<GameMistakes>(board_.game(), *board_.review()),
      wants_board_);
}

void PlainReplay::print_position() {
  const proto::State state = state_at(board_.line(), board_.line_ply());
  if (state.last) console_.say(arrival_text(board_, *state.last));
  if (wants_board_) console_.say(proto::board_text(state));
  if (state.result) {
    console_.say(proto::reason_text(*state.result, state.players));
    const std::string ratings = proto::ratings_text(board_.line());
    if (!ratings.empty()) console_.say(ratings);
    console_.say(proto::headline(*state.result, state.players));
  } else if (board_.tried().empty() && board_.ply() == board_.last_ply()) {
    console_.say(no_more_moves_text(board_.game()));
  }
}

void replay_plainly(Scheduler& scheduler, Console& console, const proto::Record& record) {
  PlainReplay replay(scheduler, console, record, PlainReplay::Start::empty_board);
  while (!replay.step() && console.wait()) {
  }
}

}  // namespace connectn::client
