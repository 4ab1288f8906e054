#include "client/menu/over_under.hpp"
#include "client/tui/drawing/line_editor.hpp"
#include "proto/text/numbers.hpp"
#include "tests/client/support/room_fixture.hpp"

namespace connectn::client::test {
namespace {

TEST(Glyphs, AreMeasuredInColumns) {
  EXPECT_EQ(proto::text_width("Ada"), 3);
  EXPECT_EQ(proto::text_width("李小龍"), 6);
  EXPECT_EQ(proto::text_width("e\u0301"), 1);
  EXPECT_EQ(proto::text_width("a\u200Db\uFE0F"), 2);
  EXPECT_EQ(proto::shortened("李小龍", 4), "李…");
  EXPECT_THAT(proto::wrapped("one two abcdefghij", 7),
              testing::ElementsAre("one two", "abcdefg", "hij"));
}

TEST(LineEditor, EditsByCharacterAndWord) {
  LineEditor editor("héllo wörld");
  editor.press(Key::typed(U'\x17'));
  EXPECT_EQ(editor.text(), "héllo ");
  for (const auto kind :
       {Key::Kind::home, Key::Kind::backspace, Key::Kind::right, Key::Kind::erase})
    editor.press({kind});
  editor.press(Key::typed(U'愛'));
  EXPECT_EQ(editor.text(), "h愛llo ");
}

TEST(LineEditor, KeepsTheCaretInView) {
  Canvas canvas({6, 1}, {});
  LineEditor("abcdefgh愛").draw(canvas, {0, 0, 6, 1}, {});
  EXPECT_EQ(canvas.line(0), "fgh愛 ");
  EXPECT_EQ(canvas.caret, (Point{5, 0}));
}

TEST(Clocks, AreReadAsMinutesPlusSeconds) {
  EXPECT_EQ(proto::parse_time_control("3+2"), (TimeControl{180s, 2s}));
  EXPECT_EQ(proto::parse_time_control("0.5"), (TimeControl{30s, 0s}));
  for (const char* text : {"", "0", "3+", "+2", "3+2+1", "nan", "inf+1", "1441", "3+-1", "3:00"}) {
    EXPECT_FALSE(proto::parse_time_control(text)) << text;
  }
  EXPECT_EQ(proto::time_control_text({30s, 1s}), "0.5+1");
}

TEST(Clocks, ShowTenthsNearTheEnd) {
  EXPECT_EQ(proto::clock_text(3'600'000ms), "1:00:00");
  EXPECT_EQ(proto::clock_text(178'900ms), "2:58");
  EXPECT_EQ(proto::clock_text(9'450ms), "0:09.4");
}

TEST(OverUnder, JudgesEveryNumber) {
  for (int number = 1; number <= 10; ++number) {
    EXPECT_EQ(is_correct(Guess::over, number), number > 5);
    EXPECT_EQ(is_correct(Guess::under, number), number < 5);
    EXPECT_EQ(is_correct(Guess::equal, number), number == 5);
  }
  EXPECT_EQ(verdict_text(Guess::over, 7), "The number was 7. Correct!");
  EXPECT_EQ(verdict_text(Guess::equal, 7), "The number was 7. Incorrect.");
  EXPECT_EQ(parse_guess(" Equal to 5"), Guess::equal);
}

TEST(OverUnder, DrawsOneToTenEvenly) {
  std::map<int, int> counts;
  for (int draw = 0; draw < 10'000; ++draw) ++counts[draw_number()];
  EXPECT_EQ(counts.size(), 10U);
  // Ten standard deviations: chance alone never fails this.
  for (int number = 1; number <= 10; ++number) EXPECT_NEAR(counts[number], 1000, 300);
}

}  // namespace
}  // namespace connectn::client::test
