#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;

class Analyzing : public Rig {
 protected:
  server::input::AnalysisDone first_result() {
    const auto& [connection, task] = *server().analyses().begin();
    return {connection, task.serial, proto::Analysis{task.board.shape(), task.board.moves()}};
  }
};

TEST_F(Analyzing, ANewerOneReplacesTheOlder) {
  auto curious = guest();
  curious.ok<proto::Analyzing>(request::Analyze{.moves = {3}});
  const auto older = first_result();
  curious.ok<proto::Analyzing>(request::Analyze{.moves = {3, 3}});
  server().service().search_ended(older);
  server().service().search_ended(first_result());
  EXPECT_THAT(curious.news(), ElementsAre(proto::Analysis{.moves = {3, 3}}));
}

TEST_F(Analyzing, AnAddressHasFourWaitingUntilOneEndsOrHangsUp) {
  std::vector askers{guest(), guest(), guest(), guest()};
  for (Guest& asker : askers) asker.ok<proto::Analyzing>(request::Analyze{});
  EXPECT_EQ(guest().refusal(request::Analyze{}), ErrorCode::rate_limited);
  EXPECT_EQ(askers[0].refusal(request::Analyze{}), std::nullopt);
  EXPECT_EQ(guest("192.0.2.2").refusal(request::Analyze{}), std::nullopt);
  askers[3].hang_up();
  EXPECT_EQ(server().analyses().size(), 4);
  EXPECT_EQ(guest().refusal(request::Analyze{}), std::nullopt);
  server().service().search_ended(first_result());
  EXPECT_EQ(guest().refusal(request::Analyze{}), std::nullopt);
}

TEST_F(Analyzing, IsNotForAPlayerInARunningGameWithAPerson) {
  auto pair = game();
  EXPECT_EQ(pair.x.refusal(request::Analyze{}), ErrorCode::not_allowed);
  pair.o.ok(request::Resign{});
  EXPECT_EQ(pair.x.refusal(request::Analyze{}), std::nullopt);
  pair.o.ok<proto::Joined>(request::Create{.bot = 1});
  EXPECT_EQ(pair.o.refusal(request::Analyze{}), std::nullopt);
}

TEST_F(Analyzing, NeedsALegalPositionWithAMoveLeft) {
  EXPECT_EQ(guest().refusal(request::Analyze{.moves = {7}}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Analyze{{1, 2, 2}, {0, 0}}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Analyze{{1, 2, 2}, {0, 1}}), ErrorCode::game_over);
}

class Reviewing : public Rig {
 protected:
  server::input::ReviewStep step(decltype(server::input::ReviewStep::news) news) {
    const auto& [connection, task] = *server().analyses().begin();
    return {connection, task.serial, std::move(news)};
  }
};

TEST_F(Reviewing, TellsOnlyTheAskerOfEachStepUntilTheVerdict) {
  auto curious = guest();
  auto bystander = guest();
  curious.ok<proto::Analyzing>(request::Review{.moves = {3, 3}});
  const proto::ReviewProgress progress{.ply = 2, .left = 2};
  const proto::Review verdict{.summary = "No move changed the outcome."};
  for (const auto& result : {step(progress), step(verdict), step(progress)}) {
    server().service().search_ended(result);
  }
  EXPECT_THAT(curious.news(), ElementsAre(progress, verdict));
  EXPECT_THAT(bystander.news(), testing::IsEmpty());
}

TEST_F(Reviewing, IsReplacedByAnAnalysisAndSharesItsLimit) {
  auto curious = guest();
  curious.ok<proto::Analyzing>(request::Review{.moves = {3}});
  const auto older = step(proto::Review{});
  curious.ok<proto::Analyzing>(request::Analyze{});
  server().service().search_ended(older);
  EXPECT_THAT(curious.news(), testing::IsEmpty());
  std::vector others{guest(), guest(), guest()};
  for (Guest& asker : others) asker.ok<proto::Analyzing>(request::Review{});
  EXPECT_EQ(guest().refusal(request::Review{}), ErrorCode::rate_limited);
  others[0].hang_up();
  EXPECT_EQ(guest().refusal(request::Review{}), std::nullopt);
}

TEST_F(Reviewing, TakesAFinishedGameButNoImpossibleOne) {
  EXPECT_EQ(guest().refusal(request::Review{{1, 2, 2}, {0, 1}}), std::nullopt);
  EXPECT_EQ(guest().refusal(request::Review{{1, 2, 2}, {0, 0}}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Review{.moves = {3}, .given = 2}), ErrorCode::bad_request);
  EXPECT_EQ(game().x.refusal(request::Review{}), ErrorCode::not_allowed);
}

TEST_F(Reviewing, LimitsWhatALargeGameCanMakeTheServerSend) {
  request::Review large{{100, 100, 101}};
  for (int ply = 0; ply < 200; ++ply) large.moves.push_back(ply % 100);
  auto curious = guest();
  curious.ok<proto::Analyzing>(large);
  EXPECT_FALSE(
      std::get<server::ReviewOptions>(server().analyses().begin()->second.question).sends_columns);
  large.moves.resize(140);
  for (int k = 0; k < 4; ++k) curious.ok<proto::Analyzing>(large);
  EXPECT_TRUE(
      std::get<server::ReviewOptions>(server().analyses().begin()->second.question).sends_columns);
  EXPECT_EQ(curious.refusal(large), ErrorCode::rate_limited);
}

}  // namespace
}  // namespace connectn::test
