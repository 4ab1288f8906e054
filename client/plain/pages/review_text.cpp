#include "client/plain/pages/review_text.hpp"

#include <fmt/format.h>

#include "client/review/positions.hpp"
#include "common/engine/analysis/evaluations.hpp"
#include "common/engine/analysis/review_wording.hpp"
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
  return engine::describe(*findings.review, {proto::name_of(record.players, Seat::x),
                                             proto::name_of(record.players, Seat::o)});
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
    if (ply == 0 && record.details.rules.swap) {
      text += record.details.swapped ? fmt::format(", and {} swapped.", owner) : ", not swapped.";
      continue;
    }
    text += ". " + column_evaluations_text(owner, findings.evaluations[index]);
  }
  return text;
}

}  // namespace connectn::client
