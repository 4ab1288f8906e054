#pragma once

#include <string>

#include "client/review/game_review.hpp"

/// An analysis in sentences, without a newline at the end.
namespace connectn::client {

/// Such as "Worth to Ada: column 1 loses in 4, column 2 draws."
std::string column_evaluations_text(const std::string& name,
                                    const engine::ColumnEvaluations& evaluations);

/// The moves that decided the game, and how much of that is proven. The review must be complete.
std::string review_verdict_text(const proto::Record& record, const Findings& findings);

/// A line for each move, with every column's evaluation.
std::string move_evaluations_text(const proto::Record& record, const Findings& findings);

}  // namespace connectn::client
