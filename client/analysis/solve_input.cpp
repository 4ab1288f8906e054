#include "client/analysis/solve_input.hpp"

#include <fmt/format.h>

#include <istream>
#include <utility>

#include "client/analysis/reporting.hpp"
#include "client/review/drawn_rows.hpp"
#include "common/game/notation.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client::analysis {
namespace {

constexpr std::string_view word_breaks = " \t";

/// Reads a score that a position on this board can have.
std::optional<int> parse_score(std::string_view word, const Shape& shape) {
  const int highest = (shape.cells() + 1) / 2;
  return proto::parse_whole_number(word, -highest, highest);
}

SolveLine read_written_position(std::string_view text, const Shape& shape) {
  auto board = read_position(text, shape);
  if (!board) return std::unexpected(board.error());
  const bool is_plain = text.find_first_not_of("0123456789,.-") == std::string_view::npos;
  std::string word = is_plain ? std::string(text) : position_text(board->moves(), shape);
  return WrittenPosition{std::move(word), *std::move(board)};
}

}  // namespace

std::string move_or_score_text(std::string_view position, std::string_view number) {
  return fmt::format(
      "'{0} {1}' may be moves, or a position and its score; write the moves with commas between "
      "them, or {0} alone",
      position, number);
}

std::vector<NumberedLine> SolveInput::read(std::span<const std::string> batch) {
  std::vector<NumberedLine> found;
  const auto end_drawing = [&] {
    if (drawing_.empty()) return;
    found.push_back({drawing_from_, read_written_position(std::exchange(drawing_, ""), shape_)});
  };
  for (std::size_t k = 0; k < batch.size(); ++k) {
    ++lines_read_;
    const std::string_view line = proto::trimmed(proto::without_byte_order_mark(batch[k]));
    const bool was_drawing = !drawing_.empty();
    if (drawing_.size() + batch[k].size() <= longest_solve_line && is_drawn_row(line)) {
      if (!was_drawing) drawing_from_ = lines_read_;
      (drawing_ += line) += '\n';
      continue;
    }
    end_drawing();
    // Beside a drawn board, "1 2 3 4 5 6 7" names its columns, and is not seven moves.
    const bool is_above_drawing = k + 1 < batch.size() && is_drawn_row(batch[k + 1]);
    if ((was_drawing || is_above_drawing) && is_drawn_edge(line)) continue;
    if (batch[k].size() > longest_solve_line) {
      found.push_back({lines_read_, std::unexpected(fmt::format(
                                        "it has over {} bytes, and no position is that long",
                                        longest_solve_line))});
    } else if (!line.empty()) {
      found.push_back({lines_read_, read_line(line)});
    }
  }
  if (batch.empty()) end_drawing();
  return found;
}

SolveLine SolveInput::read_line(std::string_view line) {
  const bool follows_score = std::exchange(last_had_score_, false);
  const std::string_view first_word = line.substr(0, line.find_first_of(word_breaks));
  const std::string_view rest = proto::trimmed(line.substr(first_word.size()));
  if (rest.empty() || first_word.ends_with(',')) return read_written_position(line, shape_);
  const auto first_position = parse_position(first_word, shape_);
  if (!first_position) return read_written_position(line, shape_);

  const bool is_all_moves = parse_position(line, shape_).has_value();
  const auto score = parse_score(rest, shape_);
  // `solve` prints a question mark where it has found no exact score.
  if (score || rest == "?") {
    last_had_score_ = follows_score || !is_all_moves;
    if (!last_had_score_) return std::unexpected(move_or_score_text(first_word, rest));
    SolveLine position = read_written_position(first_word, shape_);
    if (position && score && position->board.is_open(*score - 1)) position->doubtful_score = score;
    return position;
  }
  // A line that begins with a single move, such as `4 4 9`, is a list of moves even if a later move
  // is illegal. In `44 53`, the first word is already a position, so the rest is at fault.
  if (is_all_moves || first_position->ply() == 1) return read_written_position(line, shape_);
  return std::unexpected(fmt::format("only a score may follow the position {}, and '{}' is not one",
                                     first_word, proto::clean_text(rest, 40)));
}

std::vector<std::string> LineBatches::next() {
  constexpr std::size_t most_bytes_ahead = 100'000;
  std::vector<std::string> lines;
  for (std::size_t taken = 0;
       lines.empty() || (taken < most_bytes_ahead && in_.rdbuf()->in_avail() > 0); ++taken) {
    char byte = 0;
    const bool has_ended = !in_.get(byte);
    if (auto line = has_ended ? splitter_.finish() : splitter_.take(byte)) {
      lines.push_back(*std::move(line));
    }
    if (has_ended) break;
  }
  return lines;
}

}  // namespace connectn::client::analysis
