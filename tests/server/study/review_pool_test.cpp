#include <gmock/gmock.h>

#include <future>

#include "common/engine/analysis/reviewer.hpp"
#include "server/bots/analysis_messages.hpp"
#include "server/bots/bot_pool.hpp"
#include "server/bots/review_cache.hpp"

namespace connectn::test {
namespace {

/// Beyond proof, so every search is cut short by its work.
Board unsolved_game(const std::vector<int>& moves) {
  return replay_moves({12, 12, 5}, Seat::x, moves).value();
}

server::AnalysisOrder review_order(server::ConnectionId asker, std::int64_t serial, Board game) {
  return {asker, server::AnalysisTask{serial, std::move(game), server::ReviewOptions{}}};
}

const proto::Review* verdict_in(const server::Input& result) {
  const auto* step = std::get_if<server::input::ReviewStep>(&result);
  return step != nullptr ? std::get_if<proto::Review>(&step->news) : nullptr;
}

TEST(ReviewPool, GivesTheSameReviewWhileMovesKeepItsThreadBusy) {
  const Board game = unsolved_game({5, 0});
  std::vector<std::vector<proto::ColumnEvaluation>> expected;
  engine::Reviewer alone({game.shape(), Seat::x, game.moves()});
  while (!alone.finished()) {
    expected.push_back(server::message_of(alone.learn(alone.next_search().run({}).evaluations)));
  }

  const server::BotOrder move{1, server::BotTask{.board = Board(), .level = 2}};
  std::promise<proto::Review> verdict;
  std::vector<std::vector<proto::ColumnEvaluation>> sent;
  std::atomic<int> moves_made = 0;
  server::BotPool pool(1, 1 << 20, [&](const server::Input& result) {
    if (const auto* review = verdict_in(result)) return verdict.set_value(*review);
    if (const auto* step = std::get_if<server::input::ReviewStep>(&result)) {
      return sent.push_back(std::get<proto::ReviewProgress>(step->news).columns);
    }
    // The opponent replies at once, so there is always a move waiting.
    ++moves_made;
    if (sent.size() < expected.size()) pool.take(move);
  });
  pool.take(move);
  pool.take(review_order(7, 1, game));
  EXPECT_EQ(verdict.get_future().get(), server::message_of(alone.review()));
  EXPECT_EQ(sent, expected);
  EXPECT_GT(moves_made, std::ssize(expected));
}

TEST(ReviewPool, MovesGoFirstAndReviewsTakeTurns) {
  std::promise<void> busy;
  std::promise<void> release;
  std::promise<void> done;
  std::string order;
  const Board tiny = replay_moves({2, 2, 3}, Seat::x, std::vector{0}).value();
  server::BotPool pool(1, 1 << 20, [&](const server::Input& result) {
    if (order.empty()) {
      busy.set_value();
      release.get_future().wait();
    }
    const auto* step = std::get_if<server::input::ReviewStep>(&result);
    order += step != nullptr ? std::to_string(step->serial) : "m";
    if (verdict_in(result) != nullptr && step->serial == 3) done.set_value();
  });
  pool.take(server::BotOrder{1, server::BotTask{.board = Board({2, 2, 2})}});
  busy.get_future().wait();
  pool.take(review_order(7, 1, tiny));
  pool.take(review_order(7, 2, tiny));
  pool.take(review_order(8, 3, tiny));
  pool.take(review_order(9, 4, tiny));
  pool.take(server::AnalysisOrder{9});
  pool.take(server::BotOrder{2, server::BotTask{.board = Board({2, 2, 2})}});
  release.set_value();
  done.get_future().wait();
  EXPECT_EQ(order, "mm232323");
}

TEST(ReviewCache, KeepsTheLatestResultsThatFit) {
  server::ReviewCache cache(1000);
  const engine::ColumnEvaluations found(7, engine::Evaluation{.estimate = 5});
  for (int column = 0; column < 7; ++column) cache.add({{}, {column}, 100}, found);
  EXPECT_EQ(cache.find({{}, {6}, 100}), found);
  EXPECT_EQ(cache.find({{}, {6}, 200}), std::nullopt);
  EXPECT_EQ(cache.find({{}, {0}, 100}), std::nullopt);
}

}  // namespace
}  // namespace connectn::test
