#include <future>

#include "common/puzzle/lesson.hpp"
#include "server/bots/bot_pool.hpp"
#include "server/bots/puzzle_search.hpp"
#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

class Puzzling : public Rig {
 protected:
  /// Sends the request, does its search, and returns the event.
  template <typename Event>
  Event answer_to(const auto& body) {
    auto asker = guest();
    asker.template ok<proto::Analyzing>(body);
    const auto [connection, task] = *server().analyses().rbegin();
    server::PuzzleSearch search(task);
    auto answer = search.step({});
    while (!answer) answer = search.step({});
    server().service().search_ended(server::input::AnalysisDone{connection, task.serial, *answer});
    return std::get<Event>(asker.news().at(0));
  }
};

TEST_F(Puzzling, TheLevelFollowsProgressUnlessItIsChosen) {
  const auto followed = answer_to<proto::Puzzle>(request::Puzzle{.progress = 5, .seed = 1});
  EXPECT_EQ(followed.level, 2);
  EXPECT_EQ(followed.progress_if_solved, 6);
  EXPECT_EQ(followed.progress_if_missed, 3);
  const auto chosen = answer_to<proto::Puzzle>(request::Puzzle{.level = 2, .seed = 1});
  EXPECT_EQ(chosen.progress_if_solved, std::nullopt);
  EXPECT_EQ(chosen.moves, followed.moves);
  EXPECT_EQ(answer_to<proto::Puzzle>(request::Puzzle{.moves = chosen.moves}), chosen);
}

TEST_F(Puzzling, EverybodyGetsTheSamePuzzleOfTheDay) {
  const auto daily = answer_to<proto::Puzzle>(request::Puzzle{.daily = true});
  EXPECT_THAT(daily.day.value(), testing::MatchesRegex("[0-9]{4}-[0-9]{2}-[0-9]{2}"));
  EXPECT_EQ(answer_to<proto::Puzzle>(request::Puzzle{.daily = true}), daily);
}

TEST_F(Puzzling, ABoardWithoutPuzzlesSaysSo) {
  EXPECT_EQ(answer_to<proto::NoPuzzle>(request::Puzzle{{3, 3, 4}}).text,
            "Nobody can win on 3x3 with N = 4, so it has no puzzles.");
}

TEST_F(Puzzling, AnAttemptGetsTheDefence) {
  const auto verdict = answer_to<proto::Verdict>(request::Attempt::example());
  EXPECT_TRUE(verdict.right);
  EXPECT_EQ(verdict.reply, 4);
  EXPECT_EQ(verdict.in, 1);
  EXPECT_EQ(verdict.solution, 0);
}

TEST_F(Puzzling, RefusesWhatCannotBeJudgedAndHelpsNobodyDuringAGame) {
  EXPECT_EQ(guest().refusal(request::Puzzle{.level = 1, .daily = true}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Puzzle{.daily = true, .seed = 1}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Attempt{.column = 7}), ErrorCode::bad_column);
  EXPECT_EQ(guest().refusal(request::Attempt{{1, 3, 3}, {0}, 0}), ErrorCode::column_full);
  EXPECT_EQ(guest().refusal(request::Attempt{{1, 3, 1}, {0}, 1}), ErrorCode::game_over);
  EXPECT_EQ(game().x.refusal(request::Attempt{}), ErrorCode::not_allowed);
  EXPECT_EQ(game().x.refusal(request::Puzzle{}), ErrorCode::not_allowed);
}

TEST_F(Puzzling, ReadsWrittenPositions) {
  EXPECT_EQ(guest().ok<proto::Position>(request::Position{.text = "X..\nO.."}),
            (proto::Position{{2, 3, 4}, {0, 0}, Seat::o}));
  EXPECT_EQ(guest().ok<proto::Position>(request::Position{{4, 4, 4}}).best_play,
            "a draw with best play");
  EXPECT_EQ(guest().refusal(request::Position{.text = "48"}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Position{.text = "?rows=101"}), ErrorCode::bad_request);
  EXPECT_EQ(guest().ok<proto::Lesson>(request::Lesson{}).steps.size(),
            puzzle::first_lesson().size());
}

TEST(PuzzlePool, ALongSearchKeepsNeitherAMoveNorAReviewWaiting) {
  std::promise<void> moved;
  std::promise<void> reviewed;
  std::atomic<bool> has_puzzle = false;
  server::BotPool pool(1, 1 << 20, [&](const server::Input& result) {
    const auto* step = std::get_if<server::input::ReviewStep>(&result);
    if (step != nullptr && std::holds_alternative<proto::Review>(step->news)) reviewed.set_value();
    if (std::holds_alternative<server::input::BotMove>(result)) moved.set_value();
    if (std::holds_alternative<server::input::AnalysisDone>(result)) has_puzzle = true;
  });
  // This board has none so hard, which takes many steps to find out.
  const Shape large{30, 30, 4};
  const server::PuzzleWish wish{{large, 5, 0, true}};
  pool.take(server::AnalysisOrder{1, server::AnalysisTask{1, Board(large), wish}});
  const Board tiny = replay_moves({2, 2, 3}, Seat::x, std::vector{0}).value();
  pool.take(server::AnalysisOrder{2, server::AnalysisTask{2, tiny, server::ReviewOptions{}}});
  pool.take(server::BotOrder{1, server::BotTask{.board = Board({2, 2, 2})}});
  moved.get_future().wait();
  reviewed.get_future().wait();
  EXPECT_FALSE(has_puzzle);
}

}  // namespace
}  // namespace connectn::test
