#include "common/engine/lookahead/line_counts.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "common/engine/search/seeded_random.hpp"

namespace connectn::engine {
namespace {

/// `Weights` are ten times as fine as an evaluation.
constexpr int weights_per_point = 10;
constexpr int cost_of_wasted_threat = 100;

int potential_value(LineTotals::Potential potential, const Weights::Features& weights,
                    std::optional<Role> winner, int percent_filled) {
  const std::size_t state = winner ? static_cast<std::size_t>(*winner) : 2;
  const auto value = [&](int amount, const Weights::ByWinner& weight) {
    // Beyond this there is no lack of chances, and the lines' own values say all.
    constexpr float plenty = 25;
    const float lines =
        static_cast<float>(amount) / (LineStates::unit_potential * BoardLines::usual_weight);
    return static_cast<float>(weight[state].at(percent_filled)) *
           std::sqrt(std::min(lines, plenty));
  };
  return static_cast<int>(value(potential.in_own_rows, weights.potential_in_own_rows) +
                          value(potential.elsewhere, weights.potential_elsewhere));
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
      lines_(shape_),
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
      // The pieces of the given position are never taken back.
      saved_states_ = 0;
    }
    if (shape_.n == 1 && is_open(column)) note_threat({height(column), column}, to_move_);
  }
  std::erase_if(threats_, [&](const Threat& threat) { return filled_[index(threat.cell)] != 0; });
}

void LineCounts::add_lines() {
  line_states_.resize(lines_.id_limit());
  for (int cell = 0; cell < shape_.cells(); ++cell) {
    const Cell start{cell % shape_.rows, cell / shape_.rows};
    const int starts_odd = is_odd_row(start.row, shape_.rows) ? 1 : 0;
    for (const Line line : lines_.starting_at(start)) {
      const bool is_level = BoardLines::step(line).row == 0;
      const int odd_cells = is_level ? starts_odd * shape_.n : (shape_.n + starts_odd) / 2;
      line_states_[line.id] = states_.empty(odd_cells);
      totals_.add(states_.empty_totals(odd_cells), line.weight);
      ++unspoilt_lines_;
    }
  }
  totals_.balance = 0;
}

void LineCounts::play(int column) {
  assert(is_open(column));
  steps_.push_back({column, threats_.size(), saved_states_, totals_, unspoilt_lines_});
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
  saved_states_ = last.saved_states;
  std::size_t saved = saved_states_;
  for (const Line line : lines_.through(cell)) line_states_[line.id] = earlier_states_[saved++];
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
  const auto lines = lines_.through(cell);
  const std::size_t first_saved = std::exchange(saved_states_, saved_states_ + lines.size());
  if (earlier_states_.size() < saved_states_) earlier_states_.resize(saved_states_);
  auto saved = std::span(earlier_states_).subspan(first_saved).begin();
  const std::span line_states(line_states_);
  LineTotals totals = totals_;
  int spoilt = 0;
  for (const Line line : lines) {
    LineStates::State& state = line_states[line.id];
    const LineStates::Transition& transition = transitions[state];
    *saved++ = state;
    state = transition.next;
    totals.add(transition.change, line.weight);
    spoilt += static_cast<int>(transition.spoils);
    if (transition.makes_threat) [[unlikely]] {
      note_threat(gap_in(line), role);
    }
  }
  unspoilt_lines_ -= spoilt;
  totals_ = totals;
}

Cell LineCounts::gap_in(Line line) const {
  const Cell step = BoardLines::step(line);
  Cell gap = lines_.first_cell(line);
  for (int k = 1; k < shape_.n && filled_[index(gap)] != 0; ++k) {
    gap = {gap.row + step.row, gap.column + step.column};
  }
  return gap;
}

void LineCounts::note_threat(Cell cell, Role owner) {
  if (is_threat(cell, owner)) return;
  threatened_[index(cell)] |= threat_of(owner);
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
  const int leaders = totals_.balance / BoardLines::usual_weight + zugzwang.value(filled) +
                      potential_value(totals_.leader, weights_->leader, winner, filled) -
                      potential_value(totals_.follower, weights_->follower, winner, filled);
  const int own = (to_move_ == Role::leader ? leaders : -leaders) + weights_->of(to_move_).turn;
  return own / weights_per_point;
}

int LineCounts::move_score(int column) const {
  const Cell cell{height(column), column};
  const auto transitions = states_.transitions(to_move_, is_odd_row(cell.row, shape_.rows));
  int total = 0;
  for (const Line line : lines_.through(cell)) {
    total += line.weight * transitions[line_states_[line.id]].promise;
  }
  const int score = total / (BoardLines::usual_weight * weights_per_point);
  return is_threat({cell.row + 1, column}, to_move_) ? score - cost_of_wasted_threat : score;
}

}  // namespace connectn::engine
