#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "common/puzzle/lesson.hpp"
#include "server/core/model/utc_text.hpp"
#include "server/core/study/handlers.hpp"
#include "server/core/study/searches.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;

static_assert(proto::Bounds::puzzle_level == puzzle::highest_level);

AnalysisTask::Question question_of(const request::Puzzle& request, const Context& context) {
  if (request.moves) return PuzzleInPosition{};
  if (request.daily) {
    const auto day = std::chrono::floor<std::chrono::days>(context.wall_time);
    const std::string time = utc_text(context.wall_time);
    return PuzzleWish{.order = puzzle::order_of_the_day(request.shape, day),
                      .day = time.substr(0, time.find('T'))};
  }
  const std::uint64_t seed =
      request.seed ? static_cast<std::uint64_t>(*request.seed) : context.random.random_bits();
  if (request.level) return PuzzleWish{{request.shape, *request.level, seed}};
  const puzzle::Progress progress{request.progress.value_or(0)};
  return PuzzleWish{puzzle::order_for(request.shape, progress, seed), progress};
}

}  // namespace

ErrorOr<void> handle(Context& context, Caller caller, const request::Puzzle& request) {
  const std::array choices{request.level.has_value(), request.progress.has_value(), request.daily,
                           request.moves.has_value()};
  if (std::ranges::count(choices, true) > 1) {
    return refuse(ErrorCode::bad_request,
                  R"(Give only one of "level", "progress", "daily" and "moves".)");
  }
  if (request.seed && (request.daily || request.moves)) {
    return refuse(ErrorCode::bad_request, R"(A "seed" does not go with "daily" or "moves".)");
  }
  auto board =
      board_to_analyze(context, caller, request.shape, request.moves.value_or(std::vector<int>()));
  if (!board) return std::unexpected(board.error());
  return order_analysis(context, caller, *std::move(board), question_of(request, context));
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Attempt& attempt) {
  auto board = open_board_to_analyze(context, caller, attempt.shape, attempt.moves);
  if (!board) return std::unexpected(board.error());
  if (attempt.column < 0 || attempt.column >= attempt.shape.cols) {
    return refuse(ErrorCode::bad_column, fmt::format(R"(The field "column" must be from 0 to {}.)",
                                                     attempt.shape.cols - 1));
  }
  if (!board->is_open(attempt.column))
    return refuse(ErrorCode::column_full, "That column is full.");
  return order_analysis(context, caller, *std::move(board),
                        AttemptToJudge{attempt.column, attempt.in, attempt.played});
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Lesson& /*request*/) {
  proto::Lesson lesson;
  for (const puzzle::LessonStep& step : puzzle::first_lesson()) {
    lesson.steps.push_back({std::string(step.title), std::string(step.text), step.shape, step.moves,
                            step.answers, std::string(step.praise), std::string(step.hint)});
  }
  context.reply(caller, lesson);
  return {};
}

}  // namespace connectn::server
