#pragma once

#include <vector>

#include "server/core/handling/context.hpp"
#include "server/core/model/input.hpp"

/// Analyses, reviews and puzzles are searched for off the loop. A connection has one such search at
/// a time, and a newer one replaces it.
namespace connectn::server {

/// The position after `moves`, if the caller may have it looked at.
ErrorOr<Board> board_to_analyze(const Context& context, Caller caller, const Shape& shape,
                                const std::vector<int>& moves);

/// The same for a position in which a move must be left.
ErrorOr<Board> open_board_to_analyze(const Context& context, Caller caller, const Shape& shape,
                                     const std::vector<int>& moves);

/// Replies `analyzing`, unless the caller's address has too many searches waiting.
ErrorOr<void> order_analysis(Context& context, Caller caller, Board board,
                             AnalysisTask::Question question);

void deliver_analysis(Context& context, const input::AnalysisDone& done);
void deliver_review(Context& context, const input::ReviewStep& step);

}  // namespace connectn::server
