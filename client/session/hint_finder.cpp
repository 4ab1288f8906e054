#include "client/session/hint_finder.hpp"

#include <fmt/format.h>

#include "client/session/positions.hpp"
#include "common/engine/analysis/review.hpp"

namespace connectn::client {
namespace {

constexpr Millis hint_time{1'000};

Hint hint_from(const engine::ColumnWorths& worths) {
  const int column = engine::best_column(worths).value_or(0);
  const auto worth = worths[static_cast<std::size_t>(column)].value_or(engine::Worth{});
  return {column, fmt::format("Hint: column {} {}.", column + 1,
                              worth.proven() ? engine::describe_with_bound(worth) : "looks best")};
}

}  // namespace

void HintFinder::ask() {
  const SessionView& view = session_.view();
  if (!view.state || (thinking() && revision_ == view.state->revision)) return;
  revision_ = view.state->revision;
  if (!view.allows_hints()) {
    hint_ = {.text = "Hints are for local games and games against the computer."};
  } else if (!view.my_turn()) {
    hint_ = {.text = "Ask for a hint when it is your turn."};
  } else {
    searching_.cancel();
    fetching_ = true;
    session_.fetch_record([this](const Answer<proto::Record>& record) {
      fetching_ = false;
      if (record) return study(*record);
      hint_ = {.text = record.error()};
    });
  }
}

void HintFinder::study(const proto::Record& record) {
  const int ply = static_cast<int>(record.moves.size());
  const Board board = board_at(record, ply);
  if (board.winner() || board.full() || board.shape() != session_.view().state->shape) return;
  searching_.start(
      hint_time,
      [this, board, seat = mover_at(record, ply)](const engine::ShouldStop& stop) {
        return analyst_.analyze(board, seat, stop);
      },
      [this](const engine::ColumnWorths& worths) { hint_ = hint_from(worths); });
}

std::optional<Hint> HintFinder::take_hint() {
  auto hint = std::exchange(hint_, std::nullopt);
  if (!hint || session_.view().state->revision != revision_) return std::nullopt;
  return hint;
}

}  // namespace connectn::client
