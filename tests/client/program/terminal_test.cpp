#include "tests/client/support/terminal.hpp"

#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/line_client.hpp"
#include "tests/support/test_server.hpp"

namespace connectn::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view control_c = "\x03";
constexpr std::string_view control_z = "\x1A";
const std::string two_at_one_keyboard = "connectn local --name Ada --name2 Bo";

/// Bo waits in a room, as X, for whoever is at the terminal.
class TerminalGuest : public testing::Test {
 protected:
  void join(const std::string& flags = "") {
    const auto joined = bo.ask<proto::Joined>(proto::request::Create{.name = "Bo"});
    terminal.run("connectn join " + server.address() + '/' + joined.room + flags);
    terminal.wait_for(flags.empty() ? "Bo's turn" : "Waiting for Bo");
  }

  TestServer server;
  LineClient bo{server.port()};
  Terminal terminal;
};

TEST_F(TerminalGuest, PlaysByArrowNumberAndClick) {
  join();
  const auto round = [&](int ply, const std::function<void()>& move) {
    bo.ask<proto::State>(proto::request::Move{0});
    terminal.wait_for("Move " + std::to_string(ply - 1) + " was");
    move();
    return bo.wait_for_state([&](const auto& state) { return state.ply == ply; }).last->column;
  };
  EXPECT_EQ(round(2, [&] { terminal.type("\x1BOC\x1B[1;9C\r"); }), 5);
  EXPECT_EQ(round(4, [&] { terminal.type("7\r"); }), 6);
  EXPECT_EQ(round(6, [&] { terminal.click(10, 12); }), 1);
  bo.ask<proto::State>(proto::request::Move{0});
  terminal.wait_for("Bo won!");
  terminal.type("q");
  EXPECT_EQ(terminal.wait_for_status(), 0);
  EXPECT_TRUE(terminal.is_restored());
  EXPECT_THAT(terminal.screen(), HasSubstr("connectn replay"));
}

TEST_F(TerminalGuest, ControlCQuitsAtOnceAndKeepsTheSeat) {
  join();
  terminal.type("t李 half a line");
  terminal.wait_for("Say: 李 half a line");
  terminal.type(control_c);
  EXPECT_EQ(terminal.wait_for_status(), 128 + SIGINT);
  EXPECT_TRUE(terminal.is_restored());
  terminal.run("connectn resume");
  terminal.wait_for("Bo's turn");
}

TEST_F(TerminalGuest, OneCanQuitWhileWaitingAndWhileReconnecting) {
  terminal.run("connectn create " + server.address());
  terminal.wait_for("connectn join " + server.address());
  terminal.wait_until([&] { return !terminal.modes().mouse; });
  server.kill();
  terminal.wait_for("Cannot connect");
  terminal.type("q");
  terminal.wait_for("Close this room?");
  terminal.type("y");
  EXPECT_EQ(terminal.wait_for_status(), 0);
  EXPECT_TRUE(terminal.is_restored());
}

TEST_F(TerminalGuest, InPlainModeArrivingTextLeavesTheTypedLineWhole) {
  join(" --plain");
  terminal.wait_for("\n> ");
  terminal.type("4\rsay helo\x7F");
  terminal.wait_for("It is Bo's turn.\n> say hel");
  bo.ask<proto::Chat>(proto::request::Chat{"hi"});
  terminal.wait_for("\nBo says: hi\n> say hel");
  terminal.type("lo\r");
  EXPECT_EQ(bo.wait_for<proto::Chat>().text, "hello");
  terminal.type("\x04");
  EXPECT_EQ(terminal.wait_for_status(), 1);
  EXPECT_TRUE(terminal.is_restored());
  EXPECT_FALSE(terminal.written().contains('\x1B'));
}

TEST_F(TerminalGuest, APasteIsChatAndTheShellGetsItsOwnPastesBack) {
  join();
  terminal.type("t");
  terminal.wait_for("Say:");
  terminal.type("\x1B[200~hello\rvery slow today\x1B[201~");
  terminal.wait_for("Say: hello very slow today");
  terminal.type(control_c);
  terminal.wait_for_status();
  EXPECT_GT(terminal.written().rfind("\x1B[?2004l"), terminal.written().rfind("\x1B[?2004h"));
  EXPECT_THAT(terminal.written(), HasSubstr("\x1B[?2004l"));
}

TEST_F(TerminalGuest, AccentsSurviveALocaleThatIsNotInstalled) {
  terminal.run("export LANG=xx_XX.UTF-8");
  join();
  terminal.type("tcafé Zoë");
  terminal.wait_for("Say: café Zoë");
  terminal.type("\r");
  EXPECT_EQ(bo.wait_for<proto::Chat>().text, "café Zoë");
}

TEST_F(TerminalGuest, PlainModeTakesAccentsAndTheKeypadInAnyLocale) {
  terminal.run("export LANG=xx_XX");
  join(" --plain");
  terminal.wait_for("\n> ");
  terminal.type("say Zoë \x1BOr\x1B[[A\x1BOM");
  EXPECT_EQ(bo.wait_for<proto::Chat>().text, "Zoë 2");
}

class EitherFrontEnd : public testing::TestWithParam<const char*> {
 protected:
  void SetUp() override {
    terminal.run(two_at_one_keyboard + GetParam());
    terminal.wait_for("help");
    terminal.wait_until([&] { return !terminal.is_restored(); });
  }

  Terminal terminal;
};

TEST_P(EitherFrontEnd, SigtermRestoresTheTerminal) {
  terminal.signal(SIGTERM);
  EXPECT_EQ(terminal.wait_for_status(), 128 + SIGTERM);
  EXPECT_TRUE(terminal.is_restored());
}

TEST_P(EitherFrontEnd, ControlZRestoresTheTerminalAndFgTakesItBack) {
  const bool full_screen = terminal.modes().alternate_screen;
  terminal.type(control_z);
  EXPECT_EQ(terminal.wait_for_status(), 128 + SIGTSTP);
  EXPECT_TRUE(terminal.is_restored());
  terminal.run("fg");
  terminal.wait_until(
      [&] { return !terminal.is_restored() && terminal.modes().mouse == full_screen; });
  terminal.type("4\r");
  terminal.wait_for(full_screen ? "was column 4" : "played column 4");
  terminal.type(control_c);
  terminal.wait_for_status();
  EXPECT_TRUE(terminal.is_restored());
}

INSTANTIATE_TEST_SUITE_P(Terminal, EitherFrontEnd, testing::Values("", " --plain"),
                         [](const auto& it) { return it.index == 0 ? "FullScreen" : "Plain"; });

TEST(RealTerminal, AnyWindowSizeWorksOrSaysItIsTooSmall) {
  Terminal terminal;
  terminal.run(two_at_one_keyboard);
  terminal.wait_for("Ada's turn");
  terminal.resize(4, 12);
  terminal.wait_for("Too small");
  terminal.resize(12, 34);
  terminal.wait_for("Ada's turn");
  terminal.resize(60, 200);
  terminal.type("4\r");
  terminal.wait_for("◆◆◆");
}

TEST(RealTerminal, NoColorAndThePosixLocaleAreHonoured) {
  Terminal terminal;
  terminal.run("NO_COLOR=1 LC_ALL=C " + two_at_one_keyboard);
  terminal.wait_for("Ada's turn");
  terminal.type("4\r");
  terminal.wait_for("XX+XX");
  EXPECT_TRUE(std::ranges::all_of(terminal.written(), [](unsigned char c) { return c < 0x80; }));
  EXPECT_THAT(terminal.written(), testing::Not(testing::ContainsRegex("\x1B\\[[34][0-8][m;]")));
}

TEST(RealTerminal, AServerEndsWithItsTerminalUnlessItIsUnderNohup) {
  const std::string serve = "connectn-server --host 127.0.0.1 --port 0 --db :memory:";
  Terminal closed;
  closed.run(serve);
  closed.wait_for("Started");
  closed.signal(SIGHUP);
  EXPECT_EQ(closed.wait_for_status(), 0);

  Terminal kept;
  kept.run("(trap '' HUP; exec " + serve + ')');
  kept.wait_for("Started");
  kept.signal(SIGHUP);
  kept.wait_for("no certificate to reload");
}

TEST(RealTerminal, AModernTerminalNeedsNoDescriptionOfItsOwn) {
  for (const std::string family : {"alacritty", "foot", "wezterm", "st", "putty"}) {
    Terminal terminal;
    terminal.run("TERM=" + family + "-undescribed connectn");
    terminal.wait_for("Quick match");
    EXPECT_TRUE(terminal.modes().alternate_screen) << family;
  }
}

TEST(RealTerminal, ADumbOrUnknownTerminalGetsPlainMode) {
  for (const std::string type : {"dumb", "never-heard-of"}) {
    Terminal terminal;
    terminal.run("TERM=" + type + " connectn");
    terminal.wait_for("or quit.");
    EXPECT_THAT(terminal.written(), HasSubstr("so this is plain mode"));
    terminal.type("quit\n");
    EXPECT_EQ(terminal.wait_for_status(), 0);
    EXPECT_FALSE(terminal.written().contains('\x1B'));
  }
}

}  // namespace
}  // namespace connectn::test
