#include "tests/server/support/ladder_rig.hpp"

namespace connectn::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Challenges = LadderRig;

TEST_F(Challenges, OnlyTheChallengedPlayerCanJoinEvenAfterARestart) {
  const std::string room = challenge("Ada", "Bo");
  EXPECT_THAT(posts(), ElementsAre("[Ada] challenges [Bo]: 6x7, 4 in a row, 1 day a move, rated."));
  crash_and_restart();
  EXPECT_EQ(guest().refusal(request::Join{room, "Bo"}), ErrorCode::not_allowed);
  EXPECT_EQ(player("Cy").refusal(request::Join{room}), ErrorCode::not_allowed);
  EXPECT_EQ(player("Ada").refusal(request::Join{room}), ErrorCode::not_allowed);
  EXPECT_FALSE(player("Ada").ok<proto::Rooms>(request::Mine{}).rooms.at(0).challenge);

  Guest bo = player("Bo");
  const proto::ListedRoom row = bo.ok<proto::Rooms>(request::Mine{}).rooms.at(0);
  EXPECT_TRUE(row.challenge);
  EXPECT_EQ(row.due_in, 7 * 24h);
  bo.ok<proto::Joined>(request::Join{room});
  EXPECT_EQ(bo.state().status, Status::playing);
  EXPECT_EQ(bo.state().opponent, std::nullopt);
  EXPECT_FALSE(bo.ok<proto::Rooms>(request::Mine{}).rooms.at(0).challenge);
}

TEST_F(Challenges, NeedTwoDifferentPlayersAndAPrivateRoom) {
  player("Bo");
  EXPECT_EQ(guest().refusal(request::Create{.opponent = "Bo"}), ErrorCode::not_allowed);
  Guest ada = player("Ada");
  EXPECT_EQ(ada.refusal(request::Create{.opponent = "Nobody"}), ErrorCode::no_such_player);
  EXPECT_EQ(ada.refusal(request::Create{.opponent = "ada"}), ErrorCode::not_allowed);
  EXPECT_EQ(ada.refusal(request::Create{.is_public = true, .opponent = "Bo"}),
            ErrorCode::not_allowed);
  EXPECT_EQ(ada.refusal(request::Create{.bot = 1, .opponent = "Bo"}), ErrorCode::not_allowed);
  ada.ok<proto::Joined>(request::Create{.opponent = "@bo"});
  EXPECT_EQ(ada.state().opponent, "Bo");
}

TEST_F(Challenges, ExpireAWeekAfterTheyWereMadeWhateverRestartsComeBetween) {
  const std::string room = challenge("Ada", "Bo");
  wait(6 * 24h);
  crash_and_restart();
  Guest ada = listener("Ada");
  wait(23h);
  EXPECT_NE(disk.room(room), nullptr);
  wait(1h);
  EXPECT_EQ(disk.room(room), nullptr);
  EXPECT_THAT(alerts_of(ada), ElementsAre(HasSubstr("expired")));
}

TEST_F(Challenges, TurningOneDownTellsItsCreator) {
  Guest bo = listener("Bo");
  Guest ada = player("Ada");
  const std::string room = ada.ok<proto::Joined>(slow_challenge_to("Bo")).room;
  ada.news();
  EXPECT_EQ(player("Cy").refusal(request::Reject{room}), ErrorCode::not_allowed);
  bo.ok<proto::Rejected>(request::Reject{room});
  EXPECT_THAT(std::get<proto::Closed>(ada.news().at(0)).message,
              HasSubstr("Bo turned the challenge down."));
  EXPECT_THAT(alerts_of(bo), IsEmpty());
}

TEST_F(Challenges, ABlockLastsUntilItIsLifted) {
  const std::string room = challenge("Ada", "Bo");
  player("Bo").ok<proto::Rejected>(request::Reject{room, true});
  crash_and_restart();
  EXPECT_EQ(player("Ada").refusal(slow_challenge_to("Bo")), ErrorCode::not_allowed);
  EXPECT_TRUE(player("Bo").ok<proto::Profile>(request::Profile{"Ada"}).blocked);
  EXPECT_FALSE(player("Cy").ok<proto::Profile>(request::Profile{"Ada"}).blocked);
  player("Bo").ok<proto::Profile>(request::Unblock{"Ada"});
  player("Bo").ok<proto::Rejected>(request::Reject{challenge("Ada", "Bo"), true});
  challenge("Bo", "Ada");
  EXPECT_EQ(player("Ada").refusal(slow_challenge_to("Bo")), std::nullopt);
}

TEST_F(Challenges, AreLimitedForEachOpponentAndInAll) {
  limits.open_challenges = 2;
  const std::string room = challenge("Ada", "Bo");
  EXPECT_EQ(player("Ada").refusal(slow_challenge_to("Bo")), ErrorCode::not_allowed);
  challenge("Ada", "Cy");
  player("Di");
  EXPECT_EQ(player("Ada").refusal(slow_challenge_to("Di")), ErrorCode::server_full);

  Guest ada = player("Ada");
  ada.ok<proto::Rejected>(request::Reject{room});
  for (int made = 1; made < 10; ++made) {
    ada.ok<proto::Joined>(slow_challenge_to("Bo"));
    ada.ok<proto::Left>(request::Leave{});
  }
  EXPECT_EQ(ada.refusal(slow_challenge_to("Bo")), ErrorCode::rate_limited);
  EXPECT_EQ(ada.refusal(slow_challenge_to("Di")), std::nullopt);
}

TEST_F(Challenges, ToOnePlayerAreLimitedAndNeverHideATurn) {
  limits.incoming_challenges = 2;
  challenge("Cy", "Ada");
  challenge("Di", "Ada");
  EXPECT_EQ(player("Ed").refusal(slow_challenge_to("Ada")), ErrorCode::server_full);
  const std::string room = rated_game("Ada", "Bo").x.joined.room;
  EXPECT_EQ(player("Ada").ok<proto::Rooms>(request::Mine{}).rooms.at(0).room, room);
}

TEST_F(Challenges, ABanCallsThemOffAndANewKeyLeavesThem) {
  const std::string room = challenge("Ada", "Bo");
  EXPECT_TRUE(order({server::AdminCommand::Kind::reset_key, "@Bo"}).ok);
  EXPECT_NE(disk.room(room), nullptr);
  EXPECT_TRUE(order({server::AdminCommand::Kind::ban, "@Bo"}).ok);
  EXPECT_EQ(disk.room(room), nullptr);
  EXPECT_EQ(player("Ada").refusal(slow_challenge_to("Bo")), ErrorCode::not_allowed);
}

}  // namespace
}  // namespace connectn::test
