#include "client/review/game_review.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "client/review/positions.hpp"

namespace connectn::client {
namespace {

constexpr std::array look_times{Millis(50), Millis(500), Millis(4'000)};
constexpr std::size_t fair_looks = 2;

}  // namespace

GameReview::GameReview(Scheduler& scheduler, proto::Record record)
    : record_(std::move(record)), looks_(record_.moves.size() + 1), searching_(scheduler) {
  findings_.worths.resize(looks_.size());
  const Board last = board_at(record_, static_cast<int>(record_.moves.size()));
  if (last.winner() || last.full()) looks_.back() = look_times.size();
  focus_ = looks_.size() - 1;
  work();
}

void GameReview::focus_on(int ply) {
  if (std::exchange(focus_, static_cast<std::size_t>(ply)) != focus_ && looks_[focus_] == 0) work();
}

bool GameReview::has_studied(int ply) const {
  return looks_[static_cast<std::size_t>(ply)] >= fair_looks;
}

bool GameReview::has_studied_all() const { return std::ranges::min(looks_) >= fair_looks; }

std::optional<std::size_t> GameReview::next_position() const {
  const std::size_t fewest = std::ranges::min(looks_);
  if (fewest == look_times.size()) return std::nullopt;
  if (looks_[focus_] < fair_looks || looks_[focus_] == fewest) return focus_;
  // From the end backwards: late positions are quick, and what they leave in the tables helps.
  std::size_t position = looks_.size() - 1;
  while (looks_[position] != fewest) --position;
  return position;
}

void GameReview::work() {
  const auto position = next_position();
  if (!position) {
    findings_.percent_done = 100;
    return;
  }
  const int ply = static_cast<int>(*position);
  searching_.start(
      look_times[looks_[*position]],
      [this, board = board_at(record_, ply), seat = mover_at(record_, ply)](const auto& stop) {
        return analyst_.analyze(board, seat, stop);
      },
      [this, position](const engine::ColumnWorths& worths) {
        learn(*position, worths);
        work();
      });
}

void GameReview::learn(std::size_t position, const engine::ColumnWorths& worths) {
  findings_.worths[position] = worths;
  looks_[position] = engine::is_exact(worths) ? look_times.size() : looks_[position] + 1;
  findings_.turning_points = engine::turning_points(record_.moves, findings_.worths);
  const auto done = std::accumulate(looks_.begin(), looks_.end(), std::size_t{0});
  findings_.percent_done = static_cast<int>(100 * done / (looks_.size() * look_times.size()));
}

}  // namespace connectn::client
