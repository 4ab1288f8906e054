#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

/// It is Ada's turn, and her piece hovers over column 4.
class Typing : public ScreenFixture {
 protected:
  void SetUp() override {
    stack.open(creating);
    admit(state_after({0, 0}));
    stack.update();
  }

  /// Not counting the one that took the seat.
  std::size_t requests_sent() { return peer().heard.size() - 1; }
};

TEST_F(Typing, APasteIntoChatIsOneLineThatIsNotSentYet) {
  for (const std::string_view bytes :
       {"\x1B[200~hello\rvery slow today\r\x1B[201~", "hello\r\nvery slow today\r"}) {
    send("t");
    send(bytes);
    EXPECT_THAT(screen(), HasSubstr("Say: hello very slow today"));
    send("\x1B");
  }
  EXPECT_EQ(requests_sent(), 0U);
}

TEST_F(Typing, NoBurstResignsLeavesOrAccepts) {
  proto::State state = state_after({0, 0});
  state.offer = {Seat::o, OfferKind::draw};
  peer().send(state);
  for (const std::string_view bytes : {"ry", "qy", "xy", "yes", "4 apples\r", "\x1B[200~y\x1B[201~",
                                       "\x1B[200~4\r\x1B[201~", "\x1B[200~a\x1B[201~y", "\x1By"}) {
    send(bytes);
    send("r");
    send(bytes);
    EXPECT_EQ(requests_sent(), 0U) << bytes;
  }
}

TEST_F(Typing, APasteThatTricklesInIsStillText) {
  for (const char letter : std::string_view("ry qy")) send({&letter, 1}, 5ms);
  send("");
  EXPECT_THAT(screen(), HasSubstr("Pasted text goes only into"));
  EXPECT_EQ(requests_sent(), 0U);
}

TEST_F(Typing, AWordTypedWithoutOpeningChatDoesNothing) {
  for (const char letter : std::string_view("sorry bud\r")) send({&letter, 1}, 150ms);
  EXPECT_EQ(requests_sent(), 0U);
}

TEST_F(Typing, KeysThatASlowLinkDeliversTogetherStillWork) {
  send("thi\r");
  EXPECT_EQ(peer().last_request(), proto::Request(request::Chat{"hi"}));
  send("\x1B[D\x1BOD\r");
  EXPECT_THAT(moves_sent(), testing::ElementsAre(1));
}

TEST_F(Typing, TheKeypadTypesItsDigitsEvenInPieces) {
  send("\x1BO", 200ms);
  send("r");
  send("\x1BOM");
  EXPECT_THAT(moves_sent(), testing::ElementsAre(1));
}

TEST_F(Typing, EnterAfterAnUnknownKeyDropsNothing) {
  for (const std::string_view key :
       {"\x1B[15~", "\x1B[[A", "\x1BOP", "\x1B[E", "\x1B[50;5u", "é"}) {
    send(key);
    send("\r");
    EXPECT_THAT(screen(), HasSubstr("Enter drops in 4")) << key;
  }
  EXPECT_THAT(moves_sent(), testing::IsEmpty());
  send("\r");
  EXPECT_THAT(moves_sent(), testing::ElementsAre(3));
}

TEST_F(Typing, CapsLockWorksAndAnotherAlphabetGetsAHint) {
  send("к");
  EXPECT_THAT(screen(), HasSubstr("switch your layout"));
  send("R");
  send("Y");
  EXPECT_TRUE(std::holds_alternative<request::Resign>(peer().last_request()));
}

TEST_F(Typing, AccentsArriveWholeInUtf8OrLatin1) {
  send("t");
  send("café Zo");
  send("\xEB");
  send("\r");
  EXPECT_EQ(peer().last_request(), proto::Request(request::Chat{"café Zoë"}));
}

}  // namespace
}  // namespace connectn::client::test
