#include "tests/server/support/rig.hpp"

#include <future>

#include "server/bots/bot_pool.hpp"

namespace connectn::test {
namespace {

class Computer : public Rig {
 protected:
  Computer() { human.ok<proto::Joined>(request::Create{.bot = 3}); }

  server::input::BotMove thought() {
    const server::BotTask& task = server().bot_tasks().begin()->second;
    return {task.room, task.revision, 6};
  }

  Guest human = guest();
};

TEST_F(Computer, ThinksWhenItIsToMoveAndAgainAfterARestart) {
  EXPECT_TRUE(server().bot_tasks().empty());
  human.ok(request::Move{3});
  crash_and_restart();
  ASSERT_EQ(server().bot_tasks().size(), 1);
  server().service().search_ended(thought());
  EXPECT_EQ(resumed(human).ok(request::State{}).last, (Cell{0, 6}));
}

TEST_F(Computer, ATakebackCancelsItsSearchAndALateMoveIsIgnored) {
  human.ok(request::Move{3});
  const auto late = thought();
  human.ok(request::Offer{OfferKind::takeback});
  EXPECT_TRUE(server().bot_tasks().empty());
  human.ok(request::Move{2});
  server().service().search_ended(late);
  EXPECT_EQ(human.state().ply, 1);
}

TEST_F(Computer, DeclinesDrawsAndAcceptsRematches) {
  human.ok(request::Move{3});
  human.ok(request::Offer{OfferKind::draw});
  EXPECT_FALSE(human.state().offer || human.state().result);
  human.ok(request::Resign{});
  EXPECT_TRUE(server().bot_tasks().empty());
  human.ok(request::Offer{OfferKind::rematch});
  EXPECT_EQ(human.state().game, 2);
  EXPECT_EQ(server().bot_tasks().size(), 1);
}

TEST_F(Computer, ItsMoveWaitsForStorage) {
  human.ok(request::Move{3});
  disk.writes_fail = true;
  server().service().search_ended(thought());
  EXPECT_EQ(human.state().ply, 1);
  disk.writes_fail = false;
  wait(limits.storage_retry);
  EXPECT_EQ(human.state().ply, 2);
}

TEST_F(Computer, IsChargedForItsSearchAndNeverForWaiting) {
  human.ok<proto::Left>(request::Leave{});
  human.ok<proto::Joined>(request::Create{.settings = {.clock = TimeControl{15s}}, .bot = 2});
  const auto answer_after = [&](Millis waiting, Millis searching) {
    human.ok(request::Move{0});
    wait(waiting + searching);
    auto move = thought();
    move.thought = searching;
    server().service().search_ended(move);
    return human.state();
  };
  answer_after(0s, 0s);
  EXPECT_EQ(answer_after(1min, 300ms).clock->left, (PerSeat<Millis>{15s, 14700ms}));
  EXPECT_EQ(answer_after(0s, 15s).result, (proto::Ending{Seat::x, EndReason::timeout}));
}

TEST_F(Computer, IsToldItsClockAndTheIncrement) {
  human.ok<proto::Left>(request::Leave{});
  human.ok<proto::Joined>(request::Create{.settings = {.clock = TimeControl{15s, 2s}}, .bot = 5});
  human.ok(request::Move{0});
  const server::BotTask& task = server().bot_tasks().begin()->second;
  EXPECT_EQ(task.clock_left, 15s);
  EXPECT_EQ(task.increment, 2s);
}

TEST(BotPool, MovesGoByDeadlineAndAheadOfAnalyses) {
  std::promise<void> busy;
  std::promise<void> release;
  std::promise<void> done;
  std::vector<std::string> answered;
  server::BotPool pool(1, 1 << 20, [&](const server::Input& result) {
    if (answered.empty()) {
      busy.set_value();
      release.get_future().wait();
    }
    const auto* move = std::get_if<server::input::BotMove>(&result);
    answered.push_back(move != nullptr ? move->room : "analysis");
    if (move == nullptr) done.set_value();
  });
  const Board tiny({2, 2, 2});
  pool.take(server::BotOrder{1, server::BotTask{.room = "first", .board = tiny}});
  busy.get_future().wait();
  pool.take(server::AnalysisOrder{7, server::AnalysisTask{1, tiny}});
  pool.take(server::BotOrder{2, server::BotTask{.room = "leisurely", .board = tiny, .level = 5}});
  pool.take(
      server::BotOrder{3, server::BotTask{.room = "urgent", .board = tiny, .clock_left = 100ms}});
  release.set_value();
  done.get_future().wait();
  EXPECT_THAT(answered, testing::ElementsAre("first", "urgent", "leisurely", "analysis"));
}

TEST(BotPool, AnswersAnalysesWhileMovesKeepEveryThreadBusy) {
  constexpr int rooms = 6;
  constexpr int askers = 3;
  const Board board({9, 9, 4});
  const auto order = [&](int room) {
    return server::BotOrder{static_cast<server::RoomId>(room),
                            server::BotTask{.revision = room, .board = board, .level = 5}};
  };
  std::promise<void> done;
  std::vector<std::size_t> columns_valued;
  server::BotPool pool(1, 1 << 20, [&](const server::Input& result) {
    if (std::ssize(columns_valued) == askers) return;
    if (const auto* move = std::get_if<server::input::BotMove>(&result)) {
      // The opponent replies at once, so there is always a move waiting.
      return pool.take(order(static_cast<int>(move->revision)));
    }
    columns_valued.push_back(
        std::get<proto::Analysis>(std::get<server::input::AnalysisDone>(result).answer)
            .columns.size());
    if (std::ssize(columns_valued) == askers) done.set_value();
  });
  for (int room = 0; room < rooms; ++room) pool.take(order(room));
  for (server::ConnectionId asker = 0; asker < askers; ++asker) {
    pool.take(server::AnalysisOrder{asker, server::AnalysisTask{1, board}});
  }
  ASSERT_EQ(done.get_future().wait_for(1min), std::future_status::ready);
  EXPECT_THAT(columns_valued, testing::Each(9));
}

TEST(BotPool, SwapsAWinningFirstMoveOnlyWhereItMay) {
  const auto answer = [](std::optional<SwapState> swap) {
    std::promise<std::optional<int>> column;
    server::BotPool pool(1, 1 << 20, [&](const server::Input& result) {
      column.set_value(std::get<server::input::BotMove>(result).column);
    });
    const Board board = replay_moves({1, 5, 2}, Seat::x, std::vector{2}).value();
    pool.take(server::BotOrder{1, server::BotTask{.board = board, .level = 5, .swap = swap}});
    return column.get_future().get();
  };
  EXPECT_EQ(answer(SwapState::open), std::nullopt);
  EXPECT_NE(answer(std::nullopt), std::nullopt);
}

TEST(BotPool, ANewOrderReplacesARoomsQueuedOne) {
  std::promise<void> release;
  std::promise<void> done;
  std::vector<std::int64_t> answered;
  server::BotPool pool(1, 1 << 20, [&](const server::Input& result) {
    const auto& move = std::get<server::input::BotMove>(result);
    if (answered.empty()) release.get_future().wait();
    answered.push_back(move.revision);
    if (move.revision == 5) done.set_value();
  });
  const auto task = [](std::int64_t revision) {
    return server::BotTask{.revision = revision, .board = Board()};
  };
  pool.take(server::BotOrder{1, task(1)});
  pool.take(server::BotOrder{2, task(2)});
  pool.take(server::BotOrder{3, task(3)});
  pool.take(server::BotOrder{2, task(4)});
  pool.take(server::BotOrder{3, std::nullopt});
  pool.take(server::BotOrder{4, task(5)});
  release.set_value();
  done.get_future().wait();
  EXPECT_THAT(answered, testing::ElementsAre(1, 4, 5));
}

}  // namespace
}  // namespace connectn::test
