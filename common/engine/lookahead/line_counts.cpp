#include "common/engine/lookahead/line_counts.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numeric>
#include <optional>

#include "common/engine/search/seeded_random.hpp"

namespace connectn::engine {
namespace {

constexpr std::array<Cell, 4> line_steps{{{0, 1}, {1, 1}, {-1, 1}, {1, 0}}};

/// That of a line halfway up the board.
constexpr int usual_line_weight = 16;
constexpr int lowest_lines_bonus = 12;
constexpr int vertical_line_weight = 2;
/// `Weights` are ten times as fine as an evaluation.
constexpr int weights_per_point = 10;
constexpr int cost_of_wasted_threat = 100;

int line_weight(Cell start, Cell end, int rows) {
  // A column is blocked with one piece, and gives no lasting threat.
  if (start.column == end.column) return vertical_line_weight;
  return usual_line_weight + lowest_lines_bonus * (rows - 1 - start.row - end.row) / rows;
}

int potential_worth(LineTotals::Potential potential, const Weights::Features& weights,
                    std::optional<Role> winner, int percent_filled) {
  const std::size_t state = winner ? static_cast<std::size_t>(*winner) : 2;
  const auto worth = [&](int amount, const Weights::ByWinner& weight) {
    // Beyond this there is no lack of chances, and the lines' own worths say all.
    constexpr float plenty = 25;
    const float lines =
        static_cast<float>(amount) / (LineStates::unit_potential * usual_line_weight);
    return static_cast<float>(weight[state].at(percent_filled)) *
           std::sqrt(std::min(lines, plenty));
  };
  return static_cast<int>(worth(potential.in_own_rows, weights.potential_in_own_rows) +
                          worth(potential.elsewhere, weights.potential_elsewhere));
}

/// All lengths that fit nowhere are alike, so a huge N need not cost memory.
Shape with_bounded_length(Shape shape) {
  shape.n = std::min(shape.n, std::max(shape.rows, shape.cols) + 1);
  return shape;
}

std::uint64_t piece_hash(std::size_t index, Role role) {
  return split_mix(2 * index + static_cast<std::size_t>(role));
}

}  // namespace

LineCounts::LineCounts(const Board& board, Seat to_move, const Weights& weights)
    : shape_(with_bounded_length(board.shape())),
      weights_(&weights),
      states_(shape_.n, weights),
      to_move_((shape_.cells() - board.ply()) % 2 == 0 ? Role::leader : Role::follower),
      ply_(board.ply()),
      columns_(static_cast<std::size_t>(shape_.cols)),
      filled_(index({0, shape_.cols})),
      threatened_(filled_.size()) {
  add_lines();
  for (int column = 0; column < shape_.cols; ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      place({row, column}, board.at({row, column}) == to_move ? to_move_ : other(to_move_));
    }
    if (shape_.n == 1 && is_open(column)) note_threat(index({height(column), column}), to_move_);
  }
  std::erase_if(threats_, [&](const Threat& threat) { return filled_[index(threat.cell)] != 0; });
}

void LineCounts::add_lines() {
  const int reach = shape_.n - 1;
  for (const Cell step : line_steps) {
    for (int cell = 0; cell < shape_.cells(); ++cell) {
      const Cell start{cell % shape_.rows, cell / shape_.rows};
      const Cell end{start.row + reach * step.row, start.column + reach * step.column};
      if (end.row < 0 || end.row >= shape_.rows || end.column >= shape_.cols) continue;
      const int starts_odd = is_odd_row(start.row, shape_.rows) ? 1 : 0;
      const int odd_cells = step.row == 0 ? starts_odd * shape_.n : (shape_.n + starts_odd) / 2;
      lines_.push_back({states_.empty(odd_cells), line_weight(start, end, shape_.rows),
                        static_cast<int>(index(start)), static_cast<int>(index(step))});
      totals_.add(states_.empty_totals(odd_cells), lines_.back().weight);
    }
  }
  totals_.balance = 0;
  unspoilt_lines_ = static_cast<int>(lines_.size());

  const auto for_each_crossing = [&](auto visit) {
    for (std::uint32_t line = 0; line < lines_.size(); ++line) {
      for (int k = 0; k <= reach; ++k) {
        const int cell = lines_[line].start + k * lines_[line].step;
        visit(static_cast<std::size_t>(cell), line);
      }
    }
  };
  // A counting sort by cell.
  first_crossing_.resize(filled_.size() + 1);
  for_each_crossing([&](std::size_t cell, std::uint32_t) { ++first_crossing_[cell]; });
  std::partial_sum(first_crossing_.begin(), first_crossing_.end(), first_crossing_.begin());
  crossings_.resize(first_crossing_.back());
  earlier_states_.resize(crossings_.size());
  for_each_crossing(
      [&](std::size_t cell, std::uint32_t line) { crossings_[--first_crossing_[cell]] = line; });
}

std::span<const std::uint32_t> LineCounts::lines_through(Cell cell) const {
  const std::uint32_t first = first_crossing_[index(cell)];
  return std::span(crossings_).subspan(first, first_crossing_[index(cell) + 1] - first);
}

void LineCounts::play(int column) {
  assert(is_open(column));
  steps_.push_back({column, threats_.size(), totals_, unspoilt_lines_});
  place({height(column), column}, to_move_);
  to_move_ = other(to_move_);
  ++ply_;
}

void LineCounts::undo() {
  const Step last = steps_.back();
  steps_.pop_back();
  --ply_;
  to_move_ = other(to_move_);
  const Cell cell{--columns_[static_cast<std::size_t>(last.column)].height, last.column};
  filled_[index(cell)] = 0;
  hash_ ^= piece_hash(index(cell), to_move_);
  std::size_t crossing = first_crossing_[index(cell)];
  for (const std::uint32_t line : lines_through(cell)) {
    lines_[line].state = earlier_states_[crossing++];
  }
  for (; threats_.size() > last.threats; threats_.pop_back()) {
    const Threat& threat = threats_.back();
    threatened_[index(threat.cell)] ^= threat_of(threat.owner);
    columns_[static_cast<std::size_t>(threat.cell.column)].highest_threat = threat.earlier_highest;
  }
  totals_ = last.totals;
  unspoilt_lines_ = last.unspoilt_lines;
}

void LineCounts::place(Cell cell, Role role) {
  ++columns_[static_cast<std::size_t>(cell.column)].height;
  filled_[index(cell)] = 1;
  hash_ ^= piece_hash(index(cell), role);
  const auto transitions = states_.transitions(role, is_odd_row(cell.row, shape_.rows));
  std::size_t crossing = first_crossing_[index(cell)];
  LineTotals totals = totals_;
  int spoilt = 0;
  for (const std::uint32_t at : lines_through(cell)) {
    Line& line = lines_[at];
    const LineStates::Transition& transition = transitions[line.state];
    earlier_states_[crossing++] = line.state;
    line.state = transition.next;
    totals.add(transition.change, line.weight);
    spoilt += static_cast<int>(transition.spoils);
    if (!transition.makes_threat) continue;
    int gap = line.start;
    for (int k = 1; k < shape_.n && filled_[static_cast<std::size_t>(gap)] != 0; ++k)
      gap += line.step;
    note_threat(static_cast<std::size_t>(gap), role);
  }
  unspoilt_lines_ -= spoilt;
  totals_ = totals;
}

void LineCounts::note_threat(std::size_t gap, Role owner) {
  const int offset = static_cast<int>(gap);
  const Cell cell{offset % (shape_.rows + 1), offset / (shape_.rows + 1)};
  if (is_threat(cell, owner)) return;
  threatened_[gap] |= threat_of(owner);
  int& highest = columns_[static_cast<std::size_t>(cell.column)].highest_threat;
  threats_.push_back({cell, owner, highest});
  highest = std::max(highest, cell.row);
}

LineCounts::Urgency LineCounts::urgency() const {
  Urgency urgency;
  for (const Threat& threat : threats_) {
    if (threat.cell.row != height(threat.cell.column)) continue;
    if (threat.owner == to_move_) {
      urgency.winning_column = threat.cell.column;
    } else {
      urgency.too_many_to_block = urgency.column_to_block != Urgency::none;
      urgency.column_to_block = threat.cell.column;
    }
  }
  return urgency;
}

int LineCounts::evaluate() const {
  Zugzwang zugzwang(*weights_);
  for (const Threat& threat : threats_) {
    const auto [lowest_empty, highest] = columns_[static_cast<std::size_t>(threat.cell.column)];
    // This picks each column once.
    if (threat.cell.row != highest || threat.earlier_highest == highest) continue;
    if (highest <= lowest_empty) continue;
    zugzwang.add_column(std::span(threatened_)
                            .subspan(index({lowest_empty + 1, threat.cell.column}),
                                     static_cast<std::size_t>(highest - lowest_empty)),
                        is_odd_row(lowest_empty + 1, shape_.rows));
  }
  const std::optional<Role> winner = zugzwang.winner();
  const int filled = 100 * ply_ / shape_.cells();
  const int leaders = totals_.balance / usual_line_weight + zugzwang.worth(filled) +
                      potential_worth(totals_.leader, weights_->leader, winner, filled) -
                      potential_worth(totals_.follower, weights_->follower, winner, filled);
  const int own = (to_move_ == Role::leader ? leaders : -leaders) + weights_->of(to_move_).turn;
  return own / weights_per_point;
}

int LineCounts::move_score(int column) const {
  const Cell cell{height(column), column};
  const auto transitions = states_.transitions(to_move_, is_odd_row(cell.row, shape_.rows));
  int total = 0;
  for (const std::uint32_t at : lines_through(cell)) {
    total += lines_[at].weight * transitions[lines_[at].state].promise;
  }
  const int score = total / (usual_line_weight * weights_per_point);
  return is_threat({cell.row + 1, column}, to_move_) ? score - cost_of_wasted_threat : score;
}

}  // namespace connectn::engine
