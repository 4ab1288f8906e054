#include "tests/server/rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;

class Analyzing : public Rig {
 protected:
  server::input::AnalysisDone first_result() {
    const auto& [connection, task] = *server().analyses().begin();
    return {connection, task.serial, {task.board.shape(), task.board.moves()}};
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

}  // namespace
}  // namespace connectn::test
