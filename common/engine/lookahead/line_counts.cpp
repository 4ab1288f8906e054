#include "common/engine/lookahead/line_counts.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "common/engine/search/seeded_random.hpp"

namespace connectn::engine {
namespace {

constexpr std::array<Cell, 4> line_steps{{{0, 1}, {1, 1}, {-1, 1}, {1, 0}}};

/// What a line is worth beyond a point for each piece, by how many it still lacks.
constexpr std::array<int, 5> nearness_bonus{0, 30, 16, 4, 1};
constexpr int plain_threat = 50;
constexpr int zugzwang_threat = 220;
constexpr int stacked_threats = 400;
constexpr int greatest_evaluation = 1'000'000;

/// A column is blocked with one piece and gives no lasting threat, so its lines count for less.
constexpr int direction_weight(Cell step) { return step.column == 0 ? 1 : 2; }

int count_lines(const Shape& shape) {
  const int across = std::max(shape.cols - shape.n + 1, 0);
  const int up = std::max(shape.rows - shape.n + 1, 0);
  return across * shape.rows + up * shape.cols + 2 * across * up;
}

std::uint64_t piece_hash(std::size_t index, Seat seat) {
  return split_mix(2 * index + static_cast<std::size_t>(seat));
}

}  // namespace

std::size_t LineCounts::index(Cell cell) const {
  const int offset = cell.column * shape_.rows + cell.row;
  return static_cast<std::size_t>(offset);
}

/// Calls `visit(index into lines_, first cell, step)` for each line through the cell.
void LineCounts::for_each_line(Cell cell, auto visit) const {
  const int reach = shape_.n - 1;
  const int above = shape_.rows - 1 - cell.row;
  std::size_t direction_start = 0;
#pragma GCC unroll 4
  for (const Cell step : line_steps) {
    int behind = reach;
    int ahead = reach;
    if (step.column != 0) {
      behind = std::min(behind, cell.column);
      ahead = std::min(ahead, shape_.cols - 1 - cell.column);
    }
    if (step.row != 0) {
      behind = std::min(behind, step.row > 0 ? cell.row : above);
      ahead = std::min(ahead, step.row > 0 ? above : cell.row);
    }
    for (int back = reach - ahead; back <= behind; ++back) {
      const Cell start{cell.row - back * step.row, cell.column - back * step.column};
      visit(direction_start + index(start), start, step);
    }
    direction_start += squares_.size();
  }
}

LineCounts::LineCounts(const Board& board, Seat to_move)
    : shape_(board.shape()),
      to_move_(to_move),
      ply_(board.ply()),
      heights_(static_cast<std::size_t>(shape_.cols)),
      squares_(static_cast<std::size_t>(shape_.cells())),
      lines_(line_steps.size() * squares_.size()) {
  // All lengths that fit nowhere are alike, so a huge N need not cost memory.
  shape_.n = std::min(shape_.n, std::max(shape_.rows, shape_.cols) + 1);
  unspoilt_lines_ = count_lines(shape_);
  line_worths_.push_back(0);
  for (int pieces = 1; pieces <= shape_.n; ++pieces) {
    const auto lacking = static_cast<std::size_t>(shape_.n - pieces);
    line_worths_.push_back(pieces +
                           (lacking < nearness_bonus.size() ? nearness_bonus[lacking] : 0));
  }
  for (int column = 0; column < shape_.cols; ++column) {
    for (int row = 0; row < board.height(column); ++row) {
      place({row, column}, *board.at({row, column}));
    }
    if (shape_.n == 1 && is_open(column)) note_threat({height(column), column}, {}, to_move);
  }
  std::erase_if(threats_,
                [&](const Threat& threat) { return squares_[index(threat.cell)].filled; });
}

void LineCounts::play(int column) {
  assert(is_open(column));
  steps_.push_back({column, threats_.size(), balance_, unspoilt_lines_});
  place({height(column), column}, to_move_);
  to_move_ = other(to_move_);
  ++ply_;
}

void LineCounts::undo() {
  const Step last = steps_.back();
  steps_.pop_back();
  --ply_;
  to_move_ = other(to_move_);
  const Cell cell{--heights_[static_cast<std::size_t>(last.column)], last.column};
  squares_[index(cell)].filled = false;
  hash_ ^= piece_hash(index(cell), to_move_);
  for_each_line(cell, [&](std::size_t line, Cell, Cell) { --lines_[line][to_move_]; });
  for (; threats_.size() > last.threats; threats_.pop_back()) {
    squares_[index(threats_.back().cell)].threat[to_move_] = false;
  }
  balance_ = last.balance;
  unspoilt_lines_ = last.unspoilt_lines;
}

void LineCounts::place(Cell cell, Seat seat) {
  ++heights_[static_cast<std::size_t>(cell.column)];
  squares_[index(cell)].filled = true;
  hash_ ^= piece_hash(index(cell), seat);
  int gained = 0;
  for_each_line(cell, [&](std::size_t line, Cell start, Cell step) {
    Pieces& pieces = lines_[line];
    gained += direction_weight(step) * gain(pieces, seat);
    const int own = ++pieces[seat];
    const int theirs = pieces[other(seat)];
    unspoilt_lines_ -= static_cast<int>(own == 1 && theirs > 0);
    if (own == shape_.n - 1 && theirs == 0) note_threat(start, step, seat);
  });
  balance_ += seat == Seat::x ? gained : -gained;
}

/// What one more piece in a line earns: it builds the seat's own, or spoils the other's.
int LineCounts::gain(Pieces pieces, Seat seat) const {
  const std::size_t own = pieces[seat];
  const std::size_t theirs = pieces[other(seat)];
  const int built = line_worths_[own + 1] - line_worths_[own];
  const int spoilt = own == 0 ? line_worths_[theirs] : 0;
  return theirs == 0 ? built : spoilt;
}

void LineCounts::note_threat(Cell line_start, Cell step, Seat seat) {
  Cell gap = line_start;
  while (squares_[index(gap)].filled) gap = {gap.row + step.row, gap.column + step.column};
  bool& known = squares_[index(gap)].threat[seat];
  if (!known) threats_.push_back({gap, seat});
  known = true;
}

LineCounts::Urgency LineCounts::urgency() const {
  Urgency urgency;
  for (const auto& [cell, seat] : threats_) {
    if (cell.row != height(cell.column)) continue;
    if (seat == to_move_) {
      urgency.winning_column = cell.column;
    } else {
      urgency.too_many_to_block = urgency.column_to_block != Urgency::none;
      urgency.column_to_block = cell.column;
    }
  }
  return urgency;
}

bool LineCounts::wins(int column) const {
  return squares_[index({height(column), column})].threat[to_move_];
}

bool LineCounts::opens_threat(int column) const {
  const Cell above{height(column) + 1, column};
  return above.row < shape_.rows && squares_[index(above)].threat[other(to_move_)];
}

int LineCounts::evaluate() const {
  std::int64_t total = (to_move_ == Seat::x ? balance_ : -balance_) / 2;
  for (const Threat& threat : threats_) {
    total += threat.seat == to_move_ ? worth_of(threat) : -worth_of(threat);
  }
  return static_cast<int>(
      std::clamp<std::int64_t>(total, -greatest_evaluation, greatest_evaluation));
}

int LineCounts::worth_of(const Threat& threat) const {
  const auto [row, column] = threat.cell;
  if (row <= height(column)) return 0;
  const Square& below = squares_[index({row - 1, column})];
  if (below.threat[other(threat.seat)]) return 0;
  if (below.threat[threat.seat]) return stacked_threats;
  // If every other column fills up first, whose turn will it be at this cell?
  const int moves_before = shape_.cells() - (shape_.rows - row) - ply_;
  const bool falls_to_owner = (moves_before % 2 == 0) == (threat.seat == to_move_);
  const int worth = falls_to_owner ? zugzwang_threat : plain_threat;
  // Of two threats in a column the lower one decides.
  return worth - worth * row / (2 * shape_.rows);
}

int LineCounts::move_score(int column) const {
  const Cell cell{height(column), column};
  int total = 0;
  for_each_line(cell, [&](std::size_t line, Cell, Cell step) {
    const Pieces pieces = lines_[line];
    total += direction_weight(step) * gain(pieces, to_move_);
  });
  const bool wastes_threat =
      cell.row + 1 < shape_.rows && squares_[index({cell.row + 1, column})].threat[to_move_];
  return wastes_threat ? total - zugzwang_threat : total;
}

}  // namespace connectn::engine
