#include <array>
#include <functional>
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

  void wait(Millis time) {
    scheduler.pass(time);
    if (!peer().pings.empty()) peer().answer_ping();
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

/// What people say in a game, and words that begin or end with each letter that is a command.
constexpr auto chatter = std::to_array<std::string_view>({"ready",     "hurry",
                                                          "hurry up",  "draw?",
                                                          "done",      "undo",
                                                          "u there?",  "r u there",
                                                          "yes",       "you ok?",
                                                          "no way",    "come on",
                                                          "quit",      "query",
                                                          "rye",       "xylophone",
                                                          "system",    "sry",
                                                          "dry",       "bye",
                                                          "by",        "my bad",
                                                          "had",       "lad",
                                                          "hey",       "hi",
                                                          "i win",     "again",
                                                          "very good", "ok",
                                                          "k",         "jk",
                                                          "lol",       "2 more minutes",
                                                          "1 sec",     "1-0",
                                                          "b4 you go", "go 4",
                                                          "gg wp",     ":d",
                                                          "é y",       "Nice one",
                                                          "<3",        "??",
                                                          "?!",        "rnd"});

TEST_F(Typing, NoWordAtAnySpeedOffersAcceptsResignsMovesOrLeaves) {
  proto::State offering = state_after({0, 0});
  offering.offer = {Seat::o, OfferKind::takeback};
  offering.players.o->claim_in = 0s;
  proto::State swappable = state_after({0}, {.rules = {.swap = true}});
  swappable.turn = Seat::x;
  proto::State over = state_after(quick_win);
  proto::State rematch = over;
  rematch.offer = {Seat::o, OfferKind::rematch};

  for (const proto::State& state : {state_after({0, 0}), offering, swappable, over, rematch}) {
    peer().send(state);
    for (const Millis gap : {40ms, 200ms, 550ms, 950ms}) {
      for (const std::string_view words : chatter) {
        for (const char32_t letter : proto::from_utf8(words)) {
          stack.press(Key::typed(letter));
          wait(gap);
        }
        // Half of the time, the line is left unfinished.
        if (gap != 200ms) stack.press({Key::Kind::enter});
        wait(2s);
        ASSERT_EQ(requests_sent(), 0U) << words << " at " << gap.count() << " ms\n" << screen();
        ASSERT_FALSE(stack.top().takes_text()) << words;
        // After aiming, Enter would drop at once, so each word has to raise the doubt itself.
        if (state.status == Status::playing) stack.press({Key::Kind::home});
      }
    }
  }
  EXPECT_EQ(preferences.current(), Preferences{});
}

TEST_F(Typing, AWordIsAnsweredWithHowToChat) {
  type("ready");
  EXPECT_THAT(screen(), HasSubstr("To chat, press t first."));
  wait(2s);
  type(" ");
  wait(2s);
  type(" ");
  EXPECT_THAT(moves_sent(), testing::IsEmpty()) << "A sentence may have long pauses.";
  type("2\n");
  EXPECT_THAT(moves_sent(), testing::ElementsAre(1));
}

TEST_F(Typing, ALetterAloneActsAfterAMomentAndAtOnceWithEnterOrAClick) {
  const proto::Request draw = request::Offer{OfferKind::draw, state_after({0, 0}).revision};
  const std::vector<std::function<void()>> ways{[&] { send("d", WordFilter::letter_gap + 50ms); },
                                                [&] {
                                                  stack.press(Key::typed(U'd'));
                                                  stack.press({Key::Kind::enter});
                                                },
                                                [&] { stack.click(Key::typed(U'd')); }};
  for (const auto& offer_a_draw : ways) {
    const std::size_t before = requests_sent();
    offer_a_draw();
    EXPECT_EQ(peer().last_request(), draw);
    peer().reply(state_after({0, 0}));
    wait(2s);
    EXPECT_EQ(requests_sent(), before + 1);
  }
}

TEST_F(Typing, ANumberAndSpaceStillDrop) {
  type("2 ");
  EXPECT_THAT(moves_sent(), testing::ElementsAre(1));
}

TEST_F(Typing, AnOfferThatIsReplacedJustBeforeOrAfterTheKeyIsNotAccepted) {
  proto::State draw = state_after({0, 0});
  draw.offer = {Seat::o, OfferKind::draw};
  proto::State takeback = draw;
  takeback.offer = {Seat::o, OfferKind::takeback};
  peer().send(draw);
  wait(2s);

  peer().send(takeback);
  wait(300ms);
  type("y");
  EXPECT_THAT(screen(), HasSubstr("The offer changed"));
  wait(2s);
  stack.press(Key::typed(U'y'));
  peer().send(draw);
  wait(2s);
  EXPECT_THAT(screen(), HasSubstr("The screen changed"));
  EXPECT_EQ(requests_sent(), 0U);

  type("y");
  EXPECT_EQ(peer().last_request(), proto::Request(request::Accept{OfferKind::draw, draw.revision}));
}

}  // namespace
}  // namespace connectn::client::test
