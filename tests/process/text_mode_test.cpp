#include <gmock/gmock.h>

#include "tests/support/test_server.hpp"

namespace connectn::test {
namespace {

class TextModeInNetcat : public testing::Test {
 protected:
  Command netcat() const { return {"nc", "127.0.0.1", std::to_string(server.port())}; }

  TestServer server;
};

TEST_F(TextModeInNetcat, TwoPeoplePlayInWordsThroughACrash) {
  Process ada(netcat());
  ada.write("text\nname Ada\ncreate 2 3 2\n");
  const std::string seat = ada.rest_of_line("    resume ");
  Process bo(netcat());
  bo.write("text\r\nname Bo\r\njoin " + ada.rest_of_line("then join ") + "\r\n");
  ada.wait_for_output("Your turn, Ada (X).");
  ada.write("1\n");
  bo.wait_for_output("(X) .  .\n 1  2  3\nYour turn, Bo (O).");
  bo.write("3\n");
  ada.wait_for_output("Bo (O) played column 3, row 1.");

  server.restart();
  Process ada_again(netcat());
  ada_again.write("text\nresume " + seat + "\n2\n");
  ada_again.wait_for_output("Ada won!");
  EXPECT_THAT(ada_again.output(), testing::HasSubstr("[X][X] O\n"));
}

TEST_F(TextModeInNetcat, AScriptsLinesAreAnsweredInOrder) {
  Process script(netcat());
  script.write("text\nlist\nname Ada\ncreate\ncolumn 1\nleave\njson\n{\"type\":\"ping\"}\n");
  script.wait_for_output(R"({"type":"pong"})");
  EXPECT_THAT(script.output(),
              testing::ContainsRegex("No public rooms.*Hello, Ada.*You are Ada.*"
                                     "Column 1 is empty.*is closed.*Back to JSON"));
}

}  // namespace
}  // namespace connectn::test
