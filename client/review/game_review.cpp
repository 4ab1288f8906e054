#include "client/review/game_review.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "client/review/positions.hpp"
#include "common/engine/analysis/evaluations.hpp"

namespace connectn::client {
namespace {

constexpr std::array pass_times{Millis(50), Millis(500), Millis(4'000)};
/// So many passes are about as good as the review's own search.
constexpr std::size_t fair_passes = 2;

std::size_t passes_for(const engine::ColumnEvaluations& found, std::size_t passes) {
  return engine::is_exact(found) ? pass_times.size() : passes;
}

/// Keeps a column's proof where the newer search has found less.
void merge_evaluations(engine::ColumnEvaluations& known, const engine::ColumnEvaluations& found) {
  known.resize(found.size());
  for (std::size_t column = 0; column < found.size(); ++column) {
    if (!known[column] || !known[column]->proven() || found[column]->exact()) {
      known[column] = found[column];
    }
  }
}

}  // namespace

GameReview::GameReview(Scheduler& scheduler, proto::Record record)
    : record_(std::move(record)),
      reviewer_(game_to_review(record_)),
      passes_(record_.moves.size() + 1),
      focus_(record_.moves.size()),
      searching_(scheduler) {
  findings_.evaluations.resize(passes_.size());
  const Board last = board_at(record_, static_cast<int>(record_.moves.size()));
  if (last.winner() || last.full()) passes_.back() = pass_times.size();
  work();
}

void GameReview::focus_on(int ply) {
  const bool has_moved = std::exchange(focus_, static_cast<std::size_t>(ply)) != focus_;
  const bool left_variation = std::exchange(variation_, std::nullopt).has_value();
  // Starting afresh would throw away the review's present search.
  if (left_variation || (has_moved && (!has_studied_focus() || has_studied_all()))) work();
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

void GameReview::work() {
  searching_.cancel();
  if (reviewer_.finished() && !findings_.review) {
    findings_.review = reviewer_.review();
    findings_.percent_done = 100;
  }
  if (has_studied_focus() && !has_studied_all()) return advance_review();
  if (focus_passes() < pass_times.size()) search_focus();
}

void GameReview::search_focus() {
  const Board board = variation_ ? *variation_ : board_at(record_, static_cast<int>(focus_));
  // The focus may move on before the search ends.
  engine::ColumnEvaluations& known =
      variation_ ? findings_.variation : findings_.evaluations[focus_];
  searching_.start(
      pass_times[focus_passes()],
      [this, board, first = record_.first](const auto& stop) {
        return analyst_.analyze(board, seat_to_move(board, first), stop);
      },
      [this, &known, &passes = focus_passes()](const engine::ColumnEvaluations& found) {
        merge_evaluations(known, found);
        passes = passes_for(known, passes + 1);
        work();
      });
}

void GameReview::advance_review() {
  searching_.start(
      Background::no_time_limit,
      [search = reviewer_.next_search()](const auto& stop) { return search.run(stop).evaluations; },
      [this](const engine::ColumnEvaluations& found) {
        const auto ply = static_cast<std::size_t>(reviewer_.next_ply());
        engine::ColumnEvaluations& known = findings_.evaluations[ply];
        merge_evaluations(known, reviewer_.learn(found));
        passes_[ply] = passes_for(known, std::max(passes_[ply], fair_passes));
        findings_.percent_done = static_cast<int>(100 * (passes_.size() - ply) / passes_.size());
        work();
      });
}

}  // namespace connectn::client
