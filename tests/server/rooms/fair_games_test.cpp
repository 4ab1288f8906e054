#include "tests/server/support/rig.hpp"

namespace connectn::test {
namespace {

using FairGames = Rig;

TEST_F(FairGames, ASwapOutlivesACrashAndIsInTheRecord) {
  Pair pair = game({.settings = {.clock = TimeControl{60s}, .rules = {.swap = true}}});
  EXPECT_EQ(pair.play({3}).swap, SwapState::open);
  EXPECT_EQ(pair.o.ok(request::Swap{}).board.back(), "***O***");
  pair.play({2});
  crash_and_restart();
  Guest x = resumed(pair.x);
  EXPECT_EQ(x.state().board.back(), "**XO***");
  EXPECT_EQ(x.state().swap, SwapState::taken);
  x.ask(request::Resign{});
  const auto record = x.ok<proto::Record>(request::Record{x.joined.room});
  EXPECT_EQ(record.first, Seat::o);
  EXPECT_EQ(record.details,
            (proto::GameDetails{TimeControl{60s}, {.swap = true}, true, "2026-03-01T01:00:00Z"}));
}

TEST_F(FairGames, AnOpeningIsCheckedAndMatchPassesOverIt) {
  EXPECT_EQ(guest().refusal(request::Create{{.rules = {.opening = {9}}}}), ErrorCode::bad_request);
  EXPECT_EQ(guest().refusal(request::Match{{.rules = {.opening = {3}}}}), ErrorCode::bad_request);
  Guest host = guest();
  host.ask(request::Create{.settings = {.rules = {.opening = {3}}}, .is_public = true});
  EXPECT_EQ(host.state().board.back(), "***X***");
  EXPECT_NE(guest().ok<proto::Joined>(request::Match{}).room, host.joined.room);
}

TEST_F(FairGames, ASlowGameWaitsForItsDaysWithNobodyThere) {
  Pair pair = game({.settings = {.rules = {.days = 14}}});
  EXPECT_EQ(pair.play({3, 3}).due_in, 14 * 24h);
  pair.x.hang_up();
  EXPECT_EQ(pair.o.state().players.x->claim_in, std::nullopt);
  pair.o.hang_up();
  wait(14 * 24h - 1s);
  Guest o = resumed(pair.o);
  EXPECT_EQ(o.state().due_in, 1s);
  EXPECT_EQ(o.refusal(request::Claim{}), ErrorCode::not_allowed);
  o.hang_up();
  wait(1s);
  wait(13 * 24h);
  EXPECT_EQ(resumed(pair.x).state().result, (proto::Ending{Seat::o, EndReason::timeout}));
}

TEST_F(FairGames, ARestartKeepsTheDeadlineAndAnOutageCostsAtMostAnHour) {
  Pair pair = game({.settings = {.rules = {.days = 1}}});
  pair.play({3});
  for (int k = 0; k < 5; ++k) wait(30min);
  crash_and_restart();
  EXPECT_EQ(resumed(pair.o).state().due_in, 21h + 30min);
  system.advance(72h);
  crash_and_restart();
  EXPECT_EQ(resumed(pair.o).state().due_in, 21h);
}

TEST_F(FairGames, ASlowGamesChatAndOffersWaitForTheOtherPlayer) {
  Pair pair = game({.settings = {.rules = {.days = 3}}, .name = "Ada"});
  pair.play({3, 3});
  pair.o.hang_up();
  pair.x.ask(request::Chat{"A draw?"});
  crash_and_restart();
  EXPECT_THAT(resumed(pair.o).joined.chat,
              testing::ElementsAre(proto::Chat{Seat::x, "Ada", "A draw?"}));
  for (const OfferKind what : {OfferKind::takeback, OfferKind::draw, OfferKind::rematch}) {
    Guest x = resumed(pair.x);
    x.ok(request::Offer{what});
    x.hang_up();
    wait(24h);
    crash_and_restart();
    Guest o = resumed(pair.o);
    EXPECT_EQ(o.state().offer, (proto::StandingOffer{Seat::x, what}));
    o.ok(request::Accept{what});
  }
}

TEST_F(FairGames, ASlowRoomWaitsAndIsListedWithItsCreatorAway) {
  Guest host = guest();
  host.ask(request::Create{.settings = {.rules = {.days = 3}}, .is_public = true});
  host.hang_up();
  wait(3 * 24h);
  EXPECT_EQ(guest().ok<proto::Rooms>(request::List{}).rooms.at(0).rules.days, 3);
}

}  // namespace
}  // namespace connectn::test
