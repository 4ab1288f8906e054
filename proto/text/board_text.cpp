#include "proto/text/board_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "proto/text/columns.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::proto {
namespace {

void end_line(std::string& text) {
  while (text.ends_with(' ')) text.pop_back();
  text += '\n';
}

}  // namespace

std::string board_text(const State& state) {
  const auto width = std::max<std::size_t>(3, std::to_string(state.shape.cols).size() + 1);
  std::set<Cell> line;
  if (state.result) line.insert(state.result->cells.begin(), state.result->cells.end());
  std::string text;
  for (int row = state.shape.rows - 1; row >= 0; --row) {
    for (int column = 0; column < state.shape.cols; ++column) {
      const Cell cell{row, column};
      const auto piece = piece_at(state, cell);
      std::string_view brackets = cell == state.last ? "()" : "  ";
      if (line.contains(cell)) brackets = "[]";
      text.append(width - 3, ' ');
      text += {brackets[0], piece ? letter(*piece) : '.', brackets[1]};
    }
    end_line(text);
  }
  for (int column = 1; column <= state.shape.cols; ++column) {
    text += fmt::format("{:>{}} ", column, width - 1);
  }
  text.pop_back();
  return text;
}

std::string column_text(const State& state, std::string_view typed_number) {
  const auto number = parse_whole_number(typed_number, 1, state.shape.cols);
  if (!number) return fmt::format("Type column and a number from 1 to {}.", state.shape.cols);
  std::string pieces;
  int height = 0;
  for (; height < state.shape.rows; ++height) {
    const auto piece = piece_at(state, {height, *number - 1});
    if (!piece) break;
    pieces += fmt::format("{}{}", height == 0 ? "" : ", ", letter(*piece));
  }
  if (height == 0) return fmt::format("Column {} is empty.", *number);
  const int spare = state.shape.rows - height;
  return fmt::format("Column {}, from the bottom: {}. {}.", *number, pieces,
                     spare == 0 ? "It is full" : counted(spare, "free cell"));
}

std::string moves_text(const Record& record) {
  if (record.moves.empty()) return std::string(no_moves_text);
  std::string columns;
  for (const int column : record.moves) {
    columns += fmt::format("{}{}", columns.empty() ? "" : ", ", column + 1);
  }
  const auto given = static_cast<int>(record.details.rules.opening.size());
  return fmt::format("{}, {} ({}) first{}: {}.{}", counted(std::ssize(record.moves), "move"),
                     name_of(record.players, record.first), letter(record.first),
                     record.details.swapped ? " by a swap" : "", columns,
                     given > 0 ? fmt::format(" The opening gave {} of them.", given) : "");
}

std::string rooms_table(const Rooms& rooms, std::string_view heading,
                        const std::function<std::string(const std::string& code)>& label_of) {
  std::vector<std::vector<std::string>> rows{{std::string(heading), "STATUS", "GAME", "PLAYERS"}};
  for (const auto& room : rooms.rooms) {
    rows.push_back({label_of(room.room), std::string(enum_name(room.status)),
                    settings_text(room.shape, room.clock, room.rules), players_text(room.players)});
  }
  return aligned_columns(rows) + (rooms.more ? "\nThere are more than these." : "");
}

}  // namespace connectn::proto
