#include "client/plain/printouts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "client/session/positions.hpp"
#include "proto/text/glyphs.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

void end_line(std::string& text) {
  while (text.ends_with(' ')) text.pop_back();
  text += '\n';
}

}  // namespace

std::string board_text(const proto::State& state) {
  const auto width = std::max<std::size_t>(3, std::to_string(state.shape.cols).size() + 1);
  std::set<Cell> line;
  if (state.result) line.insert(state.result->cells.begin(), state.result->cells.end());
  std::string text;
  for (int row = state.shape.rows - 1; row >= 0; --row) {
    for (int column = 0; column < state.shape.cols; ++column) {
      const Cell cell{row, column};
      const auto piece = proto::piece_at(state, cell);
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

std::string rooms_text(const proto::Rooms& rooms, const proto::Server& server) {
  if (rooms.rooms.empty()) {
    return fmt::format("No public rooms. To open one: connectn create {} --public", server.text());
  }
  std::vector<std::array<std::string, 4>> rows{{"INVITE", "STATUS", "GAME", "PLAYERS"}};
  for (const auto& room : rooms.rooms) {
    rows.push_back(
        {proto::Invite{server, room.room}.text(), std::string(proto::word_for(room.status)),
         proto::settings_text(room.shape, room.clock), proto::players_text(room.players)});
  }
  std::array<int, 4> widths{};
  for (const auto& row : rows) {
    for (std::size_t k = 0; k < row.size(); ++k)
      widths[k] = std::max(widths[k], proto::text_width(row[k]));
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t k = 0; k < row.size(); ++k) text += proto::padded(row[k], widths[k] + 2);
    end_line(text);
  }
  if (rooms.more) return text + "There are more than these.";
  text.pop_back();
  return text;
}

std::string worths_text(const std::string& name, const engine::ColumnWorths& worths) {
  std::string text;
  for (std::size_t column = 0; column < worths.size(); ++column) {
    if (!worths[column]) continue;
    text += fmt::format("{} column {} {}", text.empty() ? "" : ",", column + 1,
                        engine::describe(*worths[column]));
  }
  return fmt::format("Worth to {}:{}.", name, text);
}

std::string turning_points_text(const proto::Record& record, const Findings& findings) {
  if (findings.turning_points.empty()) {
    return engine::describe_no_turning_points(
        std::span(findings.worths).first(record.moves.size()));
  }
  std::string text = "The moves that changed the outcome:";
  for (const auto& point : findings.turning_points) {
    text += fmt::format("\nMove {}, by {}: {}.", point.ply + 1,
                        proto::name_of(record.players, mover_at(record, point.ply)),
                        engine::describe(point));
  }
  return text;
}

}  // namespace connectn::client
