#include "client/plain/review_text.hpp"

#include <fmt/format.h>

#include "client/review/positions.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {

std::string column_evaluations_text(const std::string& name,
                                    const engine::ColumnEvaluations& evaluations) {
  std::string text;
  for (std::size_t column = 0; column < evaluations.size(); ++column) {
    if (!evaluations[column]) continue;
    text += fmt::format("{} column {} {}", text.empty() ? "" : ",", column + 1,
                        engine::describe(*evaluations[column]));
  }
  return fmt::format("Worth to {}:{}.", name, text);
}

std::string review_verdict_text(const proto::Record& record, const Findings& findings) {
  const auto judged = judged_evaluations(record, findings);
  if (findings.turning_points.empty()) return engine::describe_no_turning_points(judged);
  std::string text = "The moves that changed the outcome:";
  for (const auto& point : findings.turning_points) {
    text += fmt::format("\nMove {}, by {}: {}.", point.ply + 1,
                        proto::name_of(record.players, mover_at(record, point.ply)),
                        engine::describe(point));
  }
  return text + (engine::is_proven_throughout(judged)
                     ? "\nAll of this is proven."
                     : "\nThat much is proven. Where there is only an estimate, other moves may "
                       "have mattered too.");
}

std::string move_evaluations_text(const proto::Record& record, const Findings& findings) {
  std::string text;
  for (int ply = 0; ply < std::ssize(record.moves); ++ply) {
    const auto index = static_cast<std::size_t>(ply);
    text += fmt::format("{}Move {} was column {}", ply == 0 ? "" : "\n", ply + 1,
                        record.moves[index] + 1);
    if (is_given(record, ply)) {
      text += ", given by the opening.";
      continue;
    }
    const std::string owner = proto::name_of(record.players, mover_at(record, ply));
    if (ply == 0 && record.details.swapped) text += fmt::format(", and {} swapped", owner);
    text += ". " + column_evaluations_text(owner, findings.evaluations[index]);
  }
  return text;
}

}  // namespace connectn::client
