#include "client/review/game_review.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "client/review/positions.hpp"

namespace connectn::client {
namespace {

constexpr std::array pass_times{Millis(50), Millis(500), Millis(4'000)};
constexpr std::size_t fair_passes = 2;

std::size_t unjudged_moves_of(const proto::Record& record) {
  return engine::unjudged_moves(record.details.rules, record.moves.size());
}

std::size_t passes_after(std::size_t before, const engine::ColumnEvaluations& found) {
  return engine::is_exact(found) ? pass_times.size() : before + 1;
}

}  // namespace

std::span<const engine::ColumnEvaluations> judged_evaluations(const proto::Record& record,
                                                              const Findings& findings) {
  return std::span(findings.evaluations)
      .first(record.moves.size())
      .subspan(unjudged_moves_of(record));
}

GameReview::GameReview(Scheduler& scheduler, proto::Record record)
    : record_(std::move(record)), passes_(record_.moves.size() + 1), searching_(scheduler) {
  findings_.evaluations.resize(passes_.size());
  const Board last = board_at(record_, static_cast<int>(record_.moves.size()));
  if (last.winner() || last.full()) passes_.back() = pass_times.size();
  focus_ = passes_.size() - 1;
  work();
}

void GameReview::focus_on(int ply) {
  const bool has_moved = std::exchange(focus_, static_cast<std::size_t>(ply)) != focus_;
  const bool left_variation = std::exchange(variation_, std::nullopt).has_value();
  if (left_variation || (has_moved && passes_[focus_] == 0)) work();
}

void GameReview::focus_on(const Board& variation) {
  variation_ = variation;
  variation_passes_ = variation.winner() || variation.full() ? pass_times.size() : 0;
  findings_.variation.clear();
  work();
}

bool GameReview::has_studied_focus() const {
  return (variation_ ? variation_passes_ : passes_[focus_]) >= fair_passes;
}

bool GameReview::has_studied_all() const { return std::ranges::min(passes_) >= fair_passes; }

std::optional<std::size_t> GameReview::next_position() const {
  const std::size_t fewest = std::ranges::min(passes_);
  if (fewest == pass_times.size()) return std::nullopt;
  if (passes_[focus_] < fair_passes || passes_[focus_] == fewest) return focus_;
  // From the end backwards: late positions are quick, and what they leave in the tables helps.
  std::size_t position = passes_.size() - 1;
  while (passes_[position] != fewest) --position;
  return position;
}

void GameReview::work() {
  searching_.cancel();
  if (variation_ && variation_passes_ < pass_times.size()) return work_on_variation();
  const auto position = next_position();
  if (!position) {
    findings_.percent_done = 100;
    return;
  }
  const int ply = static_cast<int>(*position);
  searching_.start(
      pass_times[passes_[*position]],
      [this, board = board_at(record_, ply), seat = mover_at(record_, ply)](const auto& stop) {
        return analyst_.analyze(board, seat, stop);
      },
      [this, position](const engine::ColumnEvaluations& evaluations) {
        learn(*position, evaluations);
        work();
      });
}

void GameReview::work_on_variation() {
  searching_.start(
      pass_times[variation_passes_],
      [this, board = *variation_, first = record_.first](const auto& stop) {
        return analyst_.analyze(board, seat_to_move(board, first), stop);
      },
      [this](const engine::ColumnEvaluations& evaluations) {
        findings_.variation = evaluations;
        variation_passes_ = passes_after(variation_passes_, evaluations);
        work();
      });
}

void GameReview::learn(std::size_t position, const engine::ColumnEvaluations& evaluations) {
  findings_.evaluations[position] = evaluations;
  passes_[position] = passes_after(passes_[position], evaluations);
  findings_.turning_points =
      engine::turning_points(record_.moves, findings_.evaluations, unjudged_moves_of(record_));
  const auto done = std::accumulate(passes_.begin(), passes_.end(), std::size_t{0});
  findings_.percent_done = static_cast<int>(100 * done / (passes_.size() * pass_times.size()));
}

}  // namespace connectn::client
