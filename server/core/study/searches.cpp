#include "server/core/study/searches.hpp"

#include <fmt/format.h>

namespace connectn::server {
namespace {

using proto::ErrorCode;

bool plays_a_person(const Location& location) {
  return location.seat && location.room->is_between_people();
}

bool awaits_analysis(const Context& context, ConnectionId connection, std::int64_t serial) {
  const Session& session = context.world.sessions()[connection];
  if (session.location.gone) return false;
  const auto& waiting = session.quota->second.allowance.analyses;
  const auto wanted = waiting.find(connection);
  return wanted != waiting.end() && wanted->second == serial;
}

void end_analysis(Context& context, ConnectionId connection, const proto::Message& result) {
  context.world.edit_address_allowance(connection).analyses.erase(connection);
  context.effects.event(connection, context.effects.encode(result));
}

}  // namespace

ErrorOr<Board> board_to_analyze(const Context& context, Caller caller, const Shape& shape,
                                const std::vector<int>& moves) {
  if (plays_a_person(context.location_of(caller))) {
    return refuse(ErrorCode::not_allowed,
                  "You cannot use analysis or puzzles while you are playing a person.");
  }
  auto board = replay_moves(shape, Seat::x, moves);
  if (!board) {
    return refuse(
        ErrorCode::bad_request,
        fmt::format(R"(Move {} of "moves" is off the board, in a full column, or after a win.)",
                    board.error() + 1));
  }
  return *std::move(board);
}

ErrorOr<Board> open_board_to_analyze(const Context& context, Caller caller, const Shape& shape,
                                     const std::vector<int>& moves) {
  auto board = board_to_analyze(context, caller, shape, moves);
  if (board && (board->winner() || board->full())) {
    return refuse(ErrorCode::game_over,
                  "The game is over in that position, so there is no move to evaluate.");
  }
  return board;
}

ErrorOr<void> order_analysis(Context& context, Caller caller, Board board,
                             AnalysisTask::Question question) {
  const auto& waiting = context.quota_of(caller).allowance.analyses;
  if (!waiting.contains(caller.connection) &&
      waiting.size() >= context.limits.analyses_per_address) {
    return refuse(
        ErrorCode::rate_limited,
        fmt::format("Your address has {} analyses waiting. Try again when one has finished.",
                    waiting.size()));
  }
  const std::int64_t serial = ++context.serials.analysis;
  context.world.edit_address_allowance(caller.connection).analyses[caller.connection] = serial;
  context.effects.analysis_orders.push_back(
      {caller.connection, AnalysisTask{serial, std::move(board), std::move(question)}});
  context.reply(caller, proto::Analyzing{});
  return {};
}

void deliver_analysis(Context& context, const input::AnalysisDone& done) {
  if (!awaits_analysis(context, done.connection, done.serial)) return;
  std::visit([&](const auto& answer) { end_analysis(context, done.connection, answer); },
             done.answer);
}

void deliver_review(Context& context, const input::ReviewStep& step) {
  if (!awaits_analysis(context, step.connection, step.serial)) return;
  if (const auto* review = std::get_if<proto::Review>(&step.news)) {
    return end_analysis(context, step.connection, *review);
  }
  context.effects.event(step.connection,
                        context.effects.encode(std::get<proto::ReviewProgress>(step.news)));
}

}  // namespace connectn::server
