#include "server/bots/puzzle_search.hpp"

#include "common/puzzle/attempt.hpp"

namespace connectn::server {
namespace {

using Answer = input::AnalysisDone::Answer;

Answer answer_of(const puzzle::PuzzleOrNone& found, const Shape& shape, const PuzzleWish& wish) {
  if (!found) return proto::NoPuzzle{describe(found.error(), shape)};
  proto::Puzzle message{shape, found->moves, found->solution, found->in, found->level()};
  if (wish.progress) {
    message.progress_if_solved = wish.progress->after(found->level(), true).points;
    message.progress_if_missed = wish.progress->after(found->level(), false).points;
  }
  message.day = wish.day;
  return message;
}

Answer answer_of(const puzzle::VerdictOrNone& verdict, const Shape& shape) {
  if (!verdict) return proto::NoPuzzle{describe(verdict.error(), shape)};
  return proto::Verdict{verdict->right,    verdict->reply,      verdict->in,
                        verdict->solution, verdict->refutation, verdict->text};
}

}  // namespace

std::optional<Answer> PuzzleSearch::step(const engine::ShouldStop& is_cancelled) {
  const Board& board = task_.board;
  if (const auto* wish = std::get_if<PuzzleWish>(&task_.question)) {
    if (!maker_) maker_.emplace(wish->order);
    const auto found = maker_->step(is_cancelled);
    if (!found) return std::nullopt;
    return answer_of(*found, board.shape(), *wish);
  }
  if (const auto* attempt = std::get_if<AttemptToJudge>(&task_.question)) {
    return answer_of(
        attempt->in ? puzzle::judge_attempt(board, *attempt->in, attempt->column, is_cancelled)
                    : puzzle::judge_retry(board, attempt->played, attempt->column, is_cancelled),
        board.shape());
  }
  return answer_of(puzzle::puzzle_in(board, is_cancelled), board.shape(), {});
}

}  // namespace connectn::server
