#include "client/plain/printouts.hpp"

#include <fmt/format.h>

#include "client/session/positions.hpp"
#include "proto/text/board_text.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

std::string rooms_text(const proto::Rooms& rooms, const proto::Server& server) {
  if (rooms.rooms.empty()) {
    return fmt::format("No public rooms. To open one: connectn create {} --public", server.text());
  }
  return proto::rooms_table(
      rooms, "INVITE", [&](const std::string& code) { return proto::Invite{server, code}.text(); });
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
