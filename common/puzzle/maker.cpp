#include "common/puzzle/maker.hpp"

#include <algorithm>

#include "common/engine/book/empty_board.hpp"
#include "common/puzzle/plausible_game.hpp"
#include "common/puzzle/win_prover.hpp"

namespace connectn::puzzle {
namespace {

/// One game may take this much work, and a step begins no new game once it has taken as much.
constexpr std::uint64_t work_for_a_game = 1'000'000;
/// A level is given up after this many steps or games.
constexpr int most_steps = 24;
/// With an easier level to fall back on, a player should not wait as long.
constexpr int most_steps_before_easier = 8;
constexpr int most_games = 3'000;

/// Players who saw a puzzle's win coming would never allow it. Beyond that, the further they see,
/// the longer their games are, as the deep puzzles need.
int sight_for(const Level& level, const Shape& shape) {
  return std::min(level.least_in - 1, engine::Solver::fits(shape) ? 3 : 2);
}

/// A move that the player would have had to make anyway takes no finding.
bool has_a_choice(const Board& board) {
  const Seat defender = other(seat_to_move(board));
  if (!threats_of(board, defender).empty()) return false;
  return std::ranges::count_if(open_columns(board), [&](int column) {
           return threats_of(after(board, column), defender).empty();
         }) > 1;
}

/// Whether the loser, with best play, faces no threat at the end, and loses by having to move.
bool is_won_by_zugzwang(Board board, int solution, int in, WinProver& prover) {
  const Seat winner = seat_to_move(board);
  const std::vector<int> line = prover.main_line(board, solution, in);
  if (prover.gave_up()) return false;
  for (const int column : std::span(line).first(line.size() - 2)) {
    board = after(std::move(board), column);
  }
  return threats_of(board, winner).empty();
}

/// It feels unfair to be wrong with a column that wins just one move later. Nobody can count out a
/// zugzwang's length, so there no other column may win at all.
int deadline_for_other_columns(const Level& level, int in) {
  return level.by_zugzwang ? WinProver::most_moves : in + 1;
}

std::optional<Puzzle> puzzle_of_level(const Board& board, const Level& level, WinProver& prover) {
  if (is_over(board) || !has_a_choice(board) || !prover.wins_within(board, level.most_in)) {
    return std::nullopt;
  }
  const auto in = prover.length_of_win(board, level.least_in, level.most_in);
  if (!in) return std::nullopt;
  const auto winners = prover.winning_columns(board, deadline_for_other_columns(level, *in), 2);
  if (winners.size() != 1) return std::nullopt;
  if (level.by_zugzwang && !is_won_by_zugzwang(board, winners.front(), *in, prover))
    return std::nullopt;
  if (prover.gave_up()) return std::nullopt;
  return Puzzle{board.shape(), board.moves(), winners.front(), *in};
}

/// Looks from the game's end backwards, as later positions are cheaper and help with earlier ones.
std::optional<Puzzle> puzzle_in_game(Board game, const Level& level, WinProver& prover) {
  // A zugzwang needs a board on which the safe moves run out.
  constexpr int most_cells_for_zugzwang = 30;
  const int earliest = level.by_zugzwang ? game.shape().cells() - most_cells_for_zugzwang : 0;
  for (; game.ply() > std::max(earliest, 0) && !prover.gave_up(); game.undo()) {
    if (auto puzzle = puzzle_of_level(game, level, prover)) return puzzle;
  }
  return std::nullopt;
}

}  // namespace

Order order_for(const Shape& shape, Progress progress, std::uint64_t seed) {
  return {shape, progress.level(), seed, true};
}

Order order_of_the_day(const Shape& shape, std::chrono::sys_days day) {
  constexpr int level = 3;
  // Mixing keeps these apart from the small seeds that people type.
  const auto seed = engine::split_mix(~static_cast<std::uint64_t>(day.time_since_epoch().count()));
  return {shape, level, seed, true};
}

std::optional<PuzzleOrNone> Maker::step(const engine::ShouldStop& should_stop) {
  if (engine::empty_board_value(order_.shape) == engine::EmptyBoardValue::nobody_can_win) {
    return std::unexpected(NoPuzzle::nobody_can_win);
  }
  // With N = 1 the first move ends the game.
  if (order_.shape.n == 1) return std::unexpected(NoPuzzle::none_of_any_level);
  const Level& level = level_numbered(order_.level);
  engine::Effort effort(should_stop);
  WinProver prover(effort);
  for (; effort.spent() < work_for_a_game && games_at_level_ < most_games; ++games_at_level_) {
    effort.allow(work_for_a_game);
    Board game = plausible_game(order_.shape, sight_for(level, order_.shape), random_, prover);
    if (auto puzzle = puzzle_in_game(std::move(game), level, prover)) return *std::move(puzzle);
    if (effort.stopped()) return std::unexpected(NoPuzzle::too_deep);
  }
  const int steps = order_.or_easier && order_.level > 1 ? most_steps_before_easier : most_steps;
  if (++steps_at_level_ < steps && games_at_level_ < most_games) return std::nullopt;
  if (!order_.or_easier) return std::unexpected(NoPuzzle::none_of_that_level);
  if (order_.level == 1) return std::unexpected(NoPuzzle::none_of_any_level);
  --order_.level;
  steps_at_level_ = 0;
  games_at_level_ = 0;
  return std::nullopt;
}

PuzzleOrNone make_puzzle(const Order& order, const engine::ShouldStop& should_stop) {
  for (Maker maker(order);;) {
    if (auto result = maker.step(should_stop)) return *std::move(result);
  }
}

}  // namespace connectn::puzzle
