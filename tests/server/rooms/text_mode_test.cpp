#include "tests/server/support/rig.hpp"
#include "tests/server/support/text_client.hpp"

namespace connectn::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

class TextModeGame : public Rig {
 protected:
  void start(std::string_view create = "create 2 3 3") {
    ada.type("name Ada");
    bo.type("name Bo");
    ada.type(create);
    bo.type("join " + ada.room());
    ada.news();
  }

  TextClient ada{server()};
  TextClient bo{server()};
  TextClient cy{server()};
};

TEST_F(TextModeGame, IsDrawnAndToldToItsEnd) {
  start();
  EXPECT_EQ(ada.type("1"),
            "Ada (X) played column 1, row 1.\n"
            " .  .  .\n"
            "(X) .  .\n"
            " 1  2  3\n"
            "Waiting for Bo (O) to move.\n"
            "If no move comes, type abort to call the game off.\n");
  EXPECT_THAT(bo.news(), EndsWith("Your turn, Bo (O). Choose a column from 1 to 3.\n"));
  bo.type("1");
  ada.type("2");
  bo.type("2");
  EXPECT_THAT(ada.type("3"), HasSubstr("[X][X][X]\n 1  2  3\nAda made a line.\nAda won!\n"));
  EXPECT_EQ(bo.type("moves"), "5 moves, Ada (X) first: 1, 1, 2, 2, 3.\n");
  bo.type("rematch");
  EXPECT_THAT(ada.type("yes"), HasSubstr("Game 2 begins."));
}

TEST_F(TextModeGame, RefusalsUseNamesAndCountFromOne) {
  EXPECT_EQ(ada.type("1"), "You are in no room. Type create, join CODE or help.\n");
  start("create 1x3x3");
  EXPECT_EQ(bo.type("1"), "It is Ada's turn.\n");
  for (const char* column : {"0", "4", "-1", "99999999999"}) {
    EXPECT_EQ(ada.type(column), "There is no such column. Choose from 1 to 3.\n");
  }
  ada.type("3");
  EXPECT_EQ(bo.type("3"), "Column 3 is full.\nChoose a column from 1 to 3.\n");
  EXPECT_EQ(bo.type("create"), "You have a seat in this room. Type leave first.\n");
  EXPECT_THAT(cy.type("join " + ada.room()), HasSubstr("Type watch " + ada.room()));
  EXPECT_THAT(cy.type("create 101 7 4"), HasSubstr("too large for this server"));
}

TEST_F(TextModeGame, ACreatorIsToldHowAFriendJoins) {
  TextClient host(server(), {.web = proto::WebAddress{.url = "https://example.org/c4"}});
  const std::string told = host.type("create");
  EXPECT_THAT(
      told, AllOf(HasSubstr(host.resume_line()), HasSubstr("https://example.org/c4/" + host.room()),
                  HasSubstr("connectn join HOST:PORT/" + host.room()),
                  HasSubstr("then join " + host.room())));
}

TEST_F(TextModeGame, TakesAnInviteAsItIsPasted) {
  ada.type("create");
  const std::string& code = ada.room();
  for (const std::string& invite :
       {code + '.', "\u200b" + code + "\u200b", "example.org:7000/" + code,
        "connectn join '[::1]/" + code + "'", "<https://example.org/c4/" + code + "/?from=chat>"}) {
    EXPECT_THAT(cy.type("watch " + invite), HasSubstr("You are watching.")) << invite;
  }
  EXPECT_THAT(cy.type("join K7M2Q0"), HasSubstr("never 0, O, 1, I or L"));
  EXPECT_THAT(bo.type("http://example.org:6780/" + code), HasSubstr("You are Player 2 (O)."));
}

TEST_F(TextModeGame, ThePrintedLineGetsTheSeatBack) {
  start("create 1+0");
  ada.type("4");
  bo.type("4");
  EXPECT_THAT(ada.type("quit"), AllOf(HasSubstr("The clock runs on, and Bo can claim the game"),
                                      HasSubstr(ada.resume_line())));
  ada.hang_up();
  bo.type("say Come back");
  EXPECT_THAT(cy.type("    " + ada.resume_line()),
              AllOf(HasSubstr("Bo says: Come back"), HasSubstr("Your turn, Ada (X).")));
}

TEST_F(TextModeGame, CanBeHeardWithoutTheBoard) {
  start();
  bo.type("board off");
  ada.type("2");
  EXPECT_EQ(bo.news(),
            "Ada (X) played column 2, row 1.\nYour turn, Bo (O). Choose a column from 1 to 3.\n");
  EXPECT_EQ(bo.type("column 2"), "Column 2, from the bottom: X. 1 free cell.\n");
  EXPECT_THAT(bo.type("board"), HasSubstr(" . (X) .\n"));
}

TEST_F(TextModeGame, ADeclinedRematchIsNotOfferedAgain) {
  start();
  EXPECT_THAT(ada.type("abort"), HasSubstr("Game aborted.\nType rematch"));
  ada.type("rematch");
  ada.news();
  bo.type("decline");
  EXPECT_EQ(ada.news(), "Bo declined a rematch.\nType create for a new room, or quit.\n");
}

TEST_F(TextModeGame, StrangersMeetThroughTheLobby) {
  EXPECT_THAT(bo.type("list"), HasSubstr("No public rooms."));
  EXPECT_THAT(ada.type("create 7 9 5 2s+1 public"), HasSubstr("Anyone in the lobby can join."));
  EXPECT_THAT(bo.type("list"), HasSubstr(ada.room() + "  waiting  7x9, 5 in a row, 2s+1"));
  EXPECT_THAT(bo.type("match 7 9 5 2s+1"), HasSubstr("Player 1 (X) plays Player 2 (O)."));
  EXPECT_THAT(cy.type("computer 2"), HasSubstr("(O, level 2)"));
}

TEST_F(TextModeGame, WhatIsNotUnderstoodChangesNothingAndSaysWhy) {
  EXPECT_THAT(ada.type("create 6 7"), HasSubstr("as in: create 6 7 4"));
  EXPECT_THAT(ada.type("computer 6"), HasSubstr("1 to 5"));
  EXPECT_THAT(ada.type("resume K7M2QX 12"), HasSubstr("not a whole token"));
  EXPECT_THAT(ada.type(R"({"type":"list"})"), HasSubstr("first type json"));
  EXPECT_THAT(ada.type("password secret"), HasSubstr("needs no password"));
  EXPECT_THAT(ada.type("name \u200b"), HasSubstr("visible"));
  EXPECT_EQ(ada.room(), "");
}

TEST_F(TextModeGame, NobodysTextCanSteerATerminal) {
  start();
  for (const char* line : {"say \x1b[2J", "name \x1b[2J", "\x1b[2J", "join \x1b[2J", "say \x9b"}) {
    EXPECT_THAT(ada.type(line), AllOf(Not(HasSubstr("\x1b")), Not(HasSubstr("\x9b"))));
  }
  EXPECT_EQ(bo.news(), "");
}

TEST_F(TextModeGame, ASwapIsOfferedExplainedAndCountsAsAMove) {
  start("create 2 3 3 swap");
  ada.type("2");
  EXPECT_THAT(bo.news(), HasSubstr("Type swap to take the first piece as yours"));
  bo.type("swap");
  EXPECT_EQ(ada.news(),
            "Bo swapped: the first piece is now Bo's (O), and Ada moves again.\n"
            " .  .  .\n"
            " . (O) .\n"
            " 1  2  3\n"
            "Your turn, Ada (X). Choose a column from 1 to 3.\n");
  EXPECT_THAT(ada.type("swap"), HasSubstr("only be the answer to the first move"));
  EXPECT_THAT(ada.type("quit"), HasSubstr("Bo can claim the game"));
}

TEST_F(TextModeGame, ASlowGameFromAPositionSaysWhenTheMoveIsDue) {
  start("create from 10,4 6x12x4 3 days");
  EXPECT_THAT(cy.type("watch " + ada.room()),
              AllOf(HasSubstr("6x12, 4 in a row, 3 days a move, from 10,4."),
                    HasSubstr("starts with 2 moves played"), Not(HasSubstr("played column"))));
  wait(50h);
  EXPECT_THAT(ada.type("board"), HasSubstr("The move is due in 22 hours."));
  EXPECT_THAT(ada.type("quit"), AllOf(HasSubstr("due within 3 days"), Not(HasSubstr("claim"))));
}

TEST_F(TextModeGame, APositionMayHaveSpacesBetweenItsMoves) {
  EXPECT_THAT(ada.type("create from 4 4 5 3"), HasSubstr("6x7, 4 in a row, from 4453."));
  EXPECT_THAT(bo.type("create 7 8 4 from 4, 4, 5, 3 2 days"),
              HasSubstr("7x8, 4 in a row, 2 days a move, from 4453."));
}

TEST_F(TextModeGame, RulesThatCannotBeHadSayWhy) {
  EXPECT_THAT(ada.type("create swap from 44"), HasSubstr("opening or the swap rule"));
  EXPECT_THAT(ada.type("create from 48"), HasSubstr("move 2: there is no column 8"));
  EXPECT_THAT(ada.type("create 15 days"), HasSubstr("1 to 14 days"));
  EXPECT_THAT(ada.type("create days"), HasSubstr("1 to 14 days"));
  EXPECT_THAT(ada.type("match 1 day"), HasSubstr("use create"));
  EXPECT_THAT(ada.type("create days 3"), HasSubstr("For example: create 3 days"));
  EXPECT_THAT(ada.type("create 2 days 3 days"), HasSubstr("only once"));
  EXPECT_THAT(ada.type("create 3+2 5+0"), HasSubstr("only one clock"));
  EXPECT_THAT(ada.type("create xswap"), HasSubstr("as in: create 6 7 4"));
  EXPECT_THAT(ada.type("create rated"), HasSubstr("for registered players"));
  EXPECT_EQ(ada.room(), "");
}

TEST_F(TextModeGame, ARatedGameShowsWhoIsRegisteredAndWhatTheResultDid) {
  player("Ada");
  player("Bo");
  EXPECT_THAT(ada.type("login " + key_of("Ada")), HasSubstr("Hello, Ada. Your rating is 1500"));
  bo.type("login " + key_of("Bo"));
  ada.type("create rated");
  EXPECT_THAT(bo.type("join " + ada.room()),
              HasSubstr("Ada (X, registered, provisional rating 1500) plays Bo (O, registered"));
  ada.type("4");
  bo.type("4");
  EXPECT_THAT(bo.type("resign"),
              testing::ContainsRegex(R"(Ratings: Ada 1500 to 1[0-9]+ \(\+[0-9]+\), Bo 1500 to)"));
}

TEST_F(TextModeGame, APlayerWhoHasLoggedInResumesByTheCodeAlone) {
  const std::string room = rated_game("Ada", "Bo").x.joined.room;
  EXPECT_THAT(ada.type("resume " + room), HasSubstr("resume CODE TOKEN"));
  ada.type("login " + key_of("Ada"));
  EXPECT_THAT(ada.type("resume " + room), HasSubstr("Your turn, Ada (X)."));
}

TEST_F(TextModeGame, AGuestCannotPassForARegisteredPlayer) {
  player("Ada");
  ada.type("login " + key_of("Ada"));
  ada.type("create public");
  bo.type("name Bo (1900)");
  EXPECT_THAT(bo.type("join " + ada.room()), HasSubstr("plays Bo (1900) (O, guest)."));
  EXPECT_THAT(cy.type("list"), HasSubstr("Ada (1500?) vs Bo (1900) (guest)"));
}

TEST_F(TextModeGame, TheHostsWordsArrive) {
  using enum server::AdminCommand::Kind;
  start();
  const auto order = [&](server::AdminCommand command) {
    server().service().administer(std::move(command), [](const server::AdminReply& /*reply*/) {});
  };
  order({.kind = say, .text = "Back at two."});
  EXPECT_EQ(ada.news(), "The host says: Back at two.\n");
  order({close, ada.room(), "Lunch is over."});
  EXPECT_THAT(bo.news(), EndsWith("Lunch is over.\n"));
  EXPECT_THAT(bo.type("4"), HasSubstr("in no room"));
  ada.type("create");
  order({ban, "192.0.2.1", "Spam."});
  EXPECT_EQ(ada.news(), "The host has banned 192.0.2.1: Spam.\n");
  EXPECT_EQ(TextClient(server()).type("list"), "The host has banned 192.0.2.1: Spam.\n");
}

using TextModePassword = Rig;

TEST_F(TextModePassword, IsAskedForTakenAndNeverRepeated) {
  limits.password = "Open/Sesame now";
  TextClient ada(server(), {.features = {"password"}});
  EXPECT_EQ(ada.type("create"),
            "This server has a password. Type password and then the password, such as: password "
            "open sesame\n");
  for (const char* slip : {"Open/Sesame now", "pasword Open/Sesame now", "password: Sesame",
                           "password Open/Sesame", "login Sesame", "password Sesame\x1b"}) {
    EXPECT_THAT(ada.type(slip), AllOf(Not(HasSubstr("esame")), Not(HasSubstr("You are in"))));
  }
  EXPECT_EQ(ada.type("Password  Open/Sesame now\r"), "You are in.\n");
  EXPECT_THAT(ada.type("create"), HasSubstr("Waiting for a second player."));
}

using TextModeWatchers = Rig;

TEST_F(TextModeWatchers, ShareABoardAndEachHearTheirOwnRoomInTheirOwnWay) {
  auto narrow = game({.settings = {.shape = {1, 3, 3}}});
  auto wide = game({.settings = {.shape = {1, 4, 3}}});
  const auto watcher = [&](const Pair& players, const std::string& setting) {
    auto wire = server().connect("192.0.2.1");
    wire->to_server = "text\n" + setting + "\nwatch " + players.x.joined.room + '\n';
    server().settle();
    wire->to_client.clear();
    return wire;
  };
  const std::array watchers{watcher(narrow, "board on"), watcher(narrow, "board off"),
                            watcher(narrow, "board on"), watcher(wide, "board on")};
  narrow.x.send(request::Move{0});
  wide.x.send(request::Move{1});
  server().settle();
  EXPECT_THAT(watchers[0]->to_client, HasSubstr("row 1.\n(X) .  .\n 1  2  3\nWaiting"));
  EXPECT_THAT(watchers[1]->to_client, HasSubstr("column 1, row 1.\nWaiting"));
  EXPECT_EQ(watchers[2]->to_client, watchers[0]->to_client);
  EXPECT_THAT(watchers[3]->to_client, HasSubstr("row 1.\n . (X) .  .\n 1  2  3  4\nWaiting"));
}

TEST_F(TextModeWatchers, ABoardIsDrawnOnceForAllWhoGetTheSameLine) {
  auto players = game();
  const std::string line = proto::encode_message(players.play({3}));
  server::LineDecoder decoder;
  const char* const drawing = decoder.decode(line).board.data();
  EXPECT_THAT(drawing, HasSubstr("(X)"));
  EXPECT_EQ(decoder.decode(std::string(line)).board.data(), drawing);
}

TEST(TextModeWords, JsonAndQuitEndIt) {
  server::TextMode mode({});
  EXPECT_TRUE(mode.read("JSON\r").leave_text_mode);
  EXPECT_TRUE(mode.read("quit").quit);
}

}  // namespace
}  // namespace connectn::test
