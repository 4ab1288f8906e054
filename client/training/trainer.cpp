#include "client/training/trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "client/review/positions.hpp"
#include "common/engine/analysis/review_wording.hpp"
#include "common/puzzle/win_prover.hpp"
#include "proto/text/refusals.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

/// Such as "You play 4, they 3, you 5."
std::string winning_line_text(const std::vector<int>& columns) {
  std::string text = fmt::format("You play {}", columns.front() + 1);
  for (std::size_t k = 1; k < columns.size(); ++k) {
    text += fmt::format(", {} {}", k % 2 == 0 ? "you" : "they", columns[k] + 1);
  }
  return text + '.';
}

/// Empty if the prover has given up.
std::vector<int> winning_line(const Board& board, int in, const engine::ShouldStop& stop) {
  engine::Effort effort(stop);
  effort.allow(puzzle::work_for_a_position);
  puzzle::WinProver prover(effort);
  const std::vector<int> winners = prover.winning_columns(board, in, 1);
  if (prover.gave_up() || winners.empty()) return {};
  std::vector<int> line = prover.main_line(board, winners.front(), in);
  return prover.gave_up() ? winners : line;
}

}  // namespace

void Trainer::update() {
  if (phase_ != Phase::preparing) return;
  auto taken = source_->take_next();
  if (!taken) return;
  if (!*taken) {
    ending_ = taken->error();
    phase_ = Phase::ended;
    return;
  }
  exercise_ = **std::move(taken);
  ++exercises_begun_;
  line_ = exercise_->moves;
  standing_plies_ = static_cast<int>(line_.size());
  moves_left_ = current_puzzle() != nullptr ? current_puzzle()->in : 0;
  has_result_ = false;
  comment_.clear();
  phase_ = Phase::asking;
}

proto::State Trainer::state_after(int ply) const {
  const proto::Record empty{.shape = exercise_->shape, .first = exercise_->first};
  return state_at(variation_of(empty, 0, line_), ply);
}

std::string Trainer::task() const {
  if (current_puzzle() == nullptr) return exercise_->task;
  return fmt::format("Win in {}.", proto::counted(moves_left_, "move"));
}

std::expected<void, std::string> Trainer::play(int column) {
  const Board board = standing_board();
  const int cols = board.shape().cols;
  if (!board.is_open(column)) {
    const Refusal why = column >= 0 && column < cols ? Refusal::column_full : Refusal::bad_column;
    return std::unexpected(proto::refusal_text(why, {.cols = cols, .column = column}));
  }
  line_.push_back(column);
  comment_.clear();
  if (const auto* step = std::get_if<puzzle::LessonStep>(&exercise_->goal)) {
    const bool right = std::ranges::count(step->answers, column) > 0;
    take_verdict(
        puzzle::Verdict{.right = right, .text = std::string(right ? step->praise : step->hint)});
    return {};
  }
  const auto* point = std::get_if<engine::TurningPoint>(&exercise_->goal);
  const auto played = point != nullptr ? std::optional(point->played) : std::nullopt;
  phase_ = Phase::judging;
  judging_.start(
      Background::no_time_limit,
      [board, column, played, in = moves_left_](const engine::ShouldStop& stop) {
        return played ? puzzle::judge_retry(board, played, column, stop)
                      : puzzle::judge_attempt(board, in, column, stop);
      },
      [this](const puzzle::VerdictOrNone& verdict) { take_verdict(verdict); });
  return {};
}

void Trainer::take_verdict(const puzzle::VerdictOrNone& verdict) {
  if (!verdict) {
    comment_ = puzzle::describe(verdict.error(), exercise_->shape);
    line_.pop_back();
    phase_ = Phase::asking;
    return;
  }
  comment_ = verdict->text;
  if (!verdict->right) {
    line_.insert(line_.end(), verdict->refutation.begin(), verdict->refutation.end());
    phase_ = Phase::refuted;
    return note_result(false);
  }
  if (verdict->reply) line_.push_back(*verdict->reply);
  standing_plies_ = static_cast<int>(line_.size());
  moves_left_ = verdict->in.value_or(0);
  phase_ = verdict->reply ? Phase::asking : Phase::solved;
  if (phase_ == Phase::solved) note_result(true);
}

void Trainer::retry() {
  if (phase_ != Phase::refuted) return;
  line_.resize(static_cast<std::size_t>(standing_plies_));
  comment_.clear();
  phase_ = Phase::asking;
}

void Trainer::reveal() {
  retry();
  if (phase_ != Phase::asking) return;
  note_result(false);
  if (const auto* step = std::get_if<puzzle::LessonStep>(&exercise_->goal)) {
    const int answer = step->answers.front();
    show_solution({answer}, fmt::format("Play column {}. {}", answer + 1, step->praise));
  } else if (const auto* point = std::get_if<engine::TurningPoint>(&exercise_->goal)) {
    show_solution({point->better}, fmt::format("Play column {}. Here {}.", point->better + 1,
                                               engine::describe(*point)));
  } else {
    reveal_winning_line();
  }
}

void Trainer::reveal_winning_line() {
  phase_ = Phase::judging;
  comment_.clear();
  judging_.start(
      Background::no_time_limit,
      [board = standing_board(), in = moves_left_](const engine::ShouldStop& stop) {
        return winning_line(board, in, stop);
      },
      [this](std::vector<int> columns) {
        if (columns.empty()) {
          // The first move of the puzzle is known without a search.
          line_ = exercise_->moves;
          standing_plies_ = static_cast<int>(line_.size());
          columns = {current_puzzle()->solution};
        }
        show_solution(columns, winning_line_text(columns));
      });
}

void Trainer::show_solution(const std::vector<int>& columns, std::string comment) {
  line_.insert(line_.end(), columns.begin(), columns.end());
  comment_ = std::move(comment);
  phase_ = Phase::revealed;
}

void Trainer::next() {
  if (phase_ == Phase::ended) return;
  judging_.cancel();
  phase_ = Phase::preparing;
  update();
}

Board Trainer::standing_board() const {
  const auto standing = std::span(line_).first(static_cast<std::size_t>(standing_plies_));
  return replay_moves(exercise_->shape, Seat::x, standing).value();
}

void Trainer::note_result(bool solved) {
  if (!std::exchange(has_result_, true)) source_->note_result(solved);
}

}  // namespace connectn::client
