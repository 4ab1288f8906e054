#include "client/handover/giving.hpp"
#include "client/handover/taking.hpp"
#include "client/platform/system/random.hpp"
#include "client/tournament/organizer.hpp"
#include "proto/messages/unicode.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::AllOf;

const std::string handover_code = "00112233445566778899aabbccddeeff";
const std::string player_key = "3f8a1c5e7b9d2046a8c1e3f5b7d90246";

TEST(HandoverLinks, AreReadAsPeoplePasteThem) {
  const HandoverLink page{proto::parse_server("https://example.org/c4").value(), handover_code};
  for (const std::string& text :
       {"https://example.org/c4/#take=" + handover_code,
        "<https://example.org/c4#take=" + proto::ascii_upper(handover_code) + ">.",
        "Open https://example.org/c4/?utm=a#take=" + handover_code + "\u200B, thanks"}) {
    EXPECT_TRUE(is_handover_link(text)) << text;
    EXPECT_EQ(parse_handover_link(text, "localhost"), page) << text;
  }
  const HandoverLink port{example_server, handover_code};
  EXPECT_EQ(parse_handover_link(handover_code, "example.org"), port);
  EXPECT_EQ(parse_handover_link("http://example.org:6780/#take=" + handover_code +
                                    " or connectn takeover example.org/" + handover_code,
                                "localhost"),
            port);
}

TEST(HandoverLinks, AreNotTakenForAKeyAnInviteOrAnotherServer) {
  for (const std::string& text : {player_key, "https://example.org/account#key=" + player_key,
                                  std::string("example.org/K7M2QX")}) {
    EXPECT_FALSE(is_handover_link(text)) << text;
  }
  const std::string cut_short = "http://example.org/#take=" + handover_code.substr(1);
  EXPECT_TRUE(is_handover_link(cut_short));
  EXPECT_THAT(parse_handover_link(cut_short, "localhost").error(),
              AllOf(HasSubstr("not a whole handover link"), Not(HasSubstr("112233"))));
  EXPECT_FALSE(parse_handover_link(handover_code + " on example.org", "localhost"));
}

TEST(HandoverText, IsTheDocumentedOneAndAFaultyPartCostsNoOther) {
  const Belongings all{.player = Belongings::Player{"Ada", player_key},
                       .seats = {{room_code, ada_token, Seat::x}},
                       .organizer = {{"T4N8WD", ada_token}},
                       .entries = {{"T4N8WD", player_key, {}, "Ada"}}};
  const std::string text = R"({"version":1,"later":true,"player":{"name":"Ada","key":")" +
                           player_key + R"("},"seats":[7,{"room":"../x","token":")" + ada_token +
                           R"("},{"room":"K7M2QX","seat":"X","token":")" + ada_token +
                           R"("}],"organizer":[{"tournament":"T4N8WD","token":")" + ada_token +
                           R"("}],"entries":[{"tournament":"T4N8WD","name":"Ada","token":")" +
                           player_key + R"("}]})";
  EXPECT_EQ(read_handover_text(text), all);
  EXPECT_EQ(read_handover_text(handover_text(all)), all);
  for (const char* faulty :
       {"", "[]", "{", R"({"player":1,"seats":{}})", R"({"player":{"key":1}})"}) {
    EXPECT_TRUE(read_handover_text(faulty).is_empty()) << faulty;
  }
}

class Handover : public ScreenFixture {
 protected:
  Belongings handed_over() {
    return read_handover_text(std::get<request::Handover>(peer().last_request()).text);
  }

  const HandoverLink link{example_server, handover_code};
  const Belongings seat{.seats = {{room_code, ada_token, Seat::x}}};
  const Belongings player{.player = Belongings::Player{"Ada", player_key}};
};

TEST_F(Handover, HoldsTheLatestSeatsThatFitAndNoneOfAnotherServer) {
  for (int count = 0; count < 40; ++count) {
    ASSERT_TRUE(seats.add({{example_server, room_code}, random_token()}).save());
  }
  ASSERT_TRUE(seats.add({{{.host = "example.net"}, "AAAAAA"}, ada_token}).save());
  ASSERT_TRUE(seats
                  .add({.invite = {example_server, "BBBBBB"},
                        .token = ada_token,
                        .server_id = std::string(32, 'b')})
                  .save());
  const HandoverAttempt attempt(services, {example_server});
  const std::string text = std::get<request::Handover>(peer().last_request()).text;
  EXPECT_THAT(text, AllOf(testing::SizeIs(testing::Le(proto::Bounds::handover_bytes)),
                          Not(HasSubstr(ada_token))));
  EXPECT_GT(attempt.left_out(), 0);
  EXPECT_EQ(std::ssize(handed_over().seats) + attempt.left_out(), 40);
}

TEST_F(Handover, AllIsSavedBeforeTheServerIsAskedAnythingMore) {
  const TakeoverAttempt attempt(services, link);
  EXPECT_EQ(peer().last_request(), proto::Request(request::Takeover{handover_code}));
  Belongings all = seat;
  all.player = player.player;
  all.organizer = {{"T4N8WD", ada_token}};
  peer().reply(proto::Takeover{handover_text(all)});
  EXPECT_EQ(credentials.keys().key_for(example_server).value().key, player_key);
  EXPECT_TRUE(seats.take_by_code(room_code).seat.value().seat().encrypted);
  EXPECT_TRUE(organizer_store(seats).take_by_code("T4N8WD").seat);
  peer().fail(ConnectionFailure::Cause::closed);
  EXPECT_THAT(attempt.answer()->value().text, HasSubstr("The key is saved"));
}

TEST_F(Handover, ASeatThatComesBackIsNotSavedTwice) {
  ASSERT_TRUE(seats.add({{example_server, room_code}, ada_token}).save());
  const TakeoverAttempt attempt(services, link);
  peer().send(welcome());
  peer().reply(proto::Takeover{handover_text(seat)});
  EXPECT_THAT(seats.unfinished_seats(), testing::SizeIs(1));
}

TEST_F(Handover, ARunningGameShowsTheCommandTheLinkAndItsQrCode) {
  stack.open(creating);
  peer().send(welcome(proto::WebAddress{.port = 6780}));
  admit(state_after({}));
  type("o");
  EXPECT_EQ(handed_over(), (Belongings{.seats = {{room_code, seat_token, Seat::x}}}));
  peer().reply(proto::Handover{handover_code});
  const std::string web_link = "http://example.org:6780/#take=" + handover_code;
  EXPECT_THAT(screen(), AllOf(HasSubstr("connectn takeover example.org/" + handover_code),
                              HasSubstr(web_link), HasSubstr("▄"), HasSubstr("not encrypted")));
  type("w");
  EXPECT_EQ(stack.terminal_requests().copied, web_link);
  type("\n");
  EXPECT_THAT(screen(), HasSubstr("Your turn"));
  EXPECT_THAT(moves_sent(), testing::IsEmpty());
}

TEST_F(Handover, ALinkPastedIntoTheMenuOpensItsGame) {
  stack.open(OpenMenu{});
  open("Join a game");
  type("https://example.org/#take=" + handover_code + '\n');
  peer().send(welcome());
  peer().reply(proto::Takeover{handover_text(seat)});
  stack.update();
  EXPECT_EQ(peer().last_request(), resume());
}

TEST_F(Handover, TheFullScreenAsksBeforeItReplacesAnotherPlayer) {
  ASSERT_TRUE(credentials.keys().save(
      {.server = example_server, .name = "Bo", .key = ada_token, .saved_at = 1}));
  stack.open(link);
  peer().send(welcome());
  peer().reply(proto::Profile{{"Bo", 1500, true}});
  peer().reply(proto::Takeover{handover_text(player)});
  peer().reply(proto::Profile{{"Ada", 1500, true}});
  EXPECT_THAT(screen(), HasSubstr("You are Bo on example.org. Play there as Ada"));
  EXPECT_EQ(credentials.keys().key_for(example_server).value().name, "Bo");

  type("y");
  EXPECT_EQ(peer().last_request(), proto::Request(request::Login{player_key}));
  peer().reply(proto::Profile{{"Ada", 1500, true}});
  EXPECT_EQ(credentials.keys().key_for(example_server).value().name, "Ada");
  EXPECT_THAT(credentials.keys().all(), testing::SizeIs(2));
}

}  // namespace
}  // namespace connectn::client::test
