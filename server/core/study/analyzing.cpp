#include <fmt/format.h>

#include "common/engine/book/empty_board.hpp"
#include "common/game/notation.hpp"
#include "server/core/handling/rate_limits.hpp"
#include "server/core/study/handlers.hpp"
#include "server/core/study/searches.hpp"

namespace connectn::server {
namespace {

using proto::ErrorCode;

/// A review sends at most this many evaluations, which fit into a connection's backlog even if they
/// all come at once.
constexpr std::int64_t most_evaluations_sent = 15'000;

/// A drawn board is searched on the loop, for a few milliseconds at worst. As a count of moves
/// read, this lets an address ask for ten a second.
constexpr std::int64_t cost_of_a_written_position = 25'000;

}  // namespace

ErrorOr<void> handle(Context& context, Caller caller, const request::Analyze& analyze) {
  auto board = open_board_to_analyze(context, caller, analyze.shape, analyze.moves);
  if (!board) return std::unexpected(board.error());
  return order_analysis(context, caller, *std::move(board), EvaluateColumns{});
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Position& request) {
  if (auto allowed = may_read(context, caller); !allowed) return allowed;
  if (request.text) charge_reading(context, caller, cost_of_a_written_position);
  const auto position = parse_position_of_any_size(request.text.value_or(""), request.shape);
  if (!position) return refuse(ErrorCode::bad_request, sentence_of(position.error()));
  const Board& board = position->board;
  if (std::max(board.shape().rows, board.shape().cols) > context.limits.max_side) {
    return refuse(ErrorCode::bad_request,
                  fmt::format("This server's boards have at most {} rows and columns.",
                              context.limits.max_side));
  }
  proto::Position reply{board.shape(), board.moves(), position->first};
  if (const auto value = engine::empty_board_value(board.shape()); value && board.ply() == 0) {
    reply.best_play = engine::describe(*value);
  }
  context.reply(caller, reply);
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Review& review) {
  auto board = board_to_analyze(context, caller, review.shape, review.moves);
  if (!board) return std::unexpected(board.error());
  if (review.given > board->ply()) {
    return refuse(ErrorCode::bad_request,
                  fmt::format(R"(The field "given" is {}, and "moves" has only {}.)", review.given,
                              board->ply()));
  }
  if (auto allowed = may_read(context, caller); !allowed) return allowed;
  const std::int64_t positions = board->ply() + 1;
  const std::int64_t evaluations = positions * review.shape.cols;
  const ReviewOptions options{review.first, review.given, review.swap,
                              evaluations <= most_evaluations_sent};
  if (auto ordered = order_analysis(context, caller, *std::move(board), options); !ordered) {
    return ordered;
  }
  // A review that was made lately needs no search, so only this limits how fast it is sent again.
  charge_reading(context, caller,
                 moves_per_row * (positions + (options.sends_columns ? evaluations : 0)));
  return {};
}

}  // namespace connectn::server
