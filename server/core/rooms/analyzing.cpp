#include <fmt/format.h>

#include "server/core/rooms/handlers.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;

bool plays_a_person(const Location& location) {
  return location.seat && location.room->is_between_people();
}

}  // namespace

ErrorOr<void> handle(Context& context, Caller caller, const request::Analyze& analyze) {
  if (plays_a_person(context.location_of(caller))) {
    return refuse(ErrorCode::not_allowed, "Analysis is for after your game.");
  }
  auto board = replay_moves(analyze.shape, Seat::x, analyze.moves);
  if (!board) {
    return refuse(
        ErrorCode::bad_request,
        fmt::format(R"(Move {} of "moves" is off the board, in a full column, or after a win.)",
                    board.error() + 1));
  }
  if (board->winner() || board->full()) {
    return refuse(ErrorCode::game_over,
                  "The game is over in that position, so there is no move to evaluate.");
  }
  const auto& waiting = context.quota_of(caller).allowance.analyses;
  if (!waiting.contains(caller.connection) &&
      waiting.size() >= context.limits.analyses_per_address) {
    return refuse(
        ErrorCode::rate_limited,
        fmt::format("Your address has {} analyses waiting. Wait for one.", waiting.size()));
  }
  const std::int64_t serial = ++context.serials.analysis;
  context.world.edit_address_allowance(caller.connection).analyses[caller.connection] = serial;
  context.effects.analysis_orders.push_back(
      {caller.connection, AnalysisTask{serial, *std::move(board)}});
  context.reply(caller, proto::Analyzing{});
  return {};
}

void deliver_analysis(Context& context, const input::AnalysisDone& done) {
  const Session& session = context.world.sessions()[done.connection];
  if (session.location.gone) return;
  const auto& waiting = session.quota->second.allowance.analyses;
  const auto wanted = waiting.find(done.connection);
  if (wanted == waiting.end() || wanted->second != done.serial) return;
  context.world.edit_address_allowance(done.connection).analyses.erase(done.connection);
  context.effects.event(done.connection, context.effects.encode(done.analysis));
}

}  // namespace connectn::server
