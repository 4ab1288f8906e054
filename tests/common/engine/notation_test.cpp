#include "common/game/notation.hpp"

#include <gmock/gmock.h>

#include "tests/common/engine/reference.hpp"
#include "tests/support/property.hpp"

namespace connectn::engine {
namespace {

using testing::ElementsAre;

constexpr Shape twelve_wide{.cols = 12};

std::string fault_in(std::string_view text, Shape shape = {}) {
  const auto board = parse_position(text, shape);
  return board ? "none" : describe(board.error());
}

TEST(Notation, ReadsDigitsOrCommas) {
  EXPECT_THAT(parse_position("4453", {})->moves(), ElementsAre(3, 3, 4, 2));
  EXPECT_THAT(parse_position("4,4,5", {})->moves(), ElementsAre(3, 3, 4));
  EXPECT_THAT(parse_position("10,4", twelve_wide)->moves(), ElementsAre(9, 3));
  EXPECT_THAT(parse_position("11", twelve_wide)->moves(), ElementsAre(10));
  EXPECT_EQ(parse_position("-", {}), Board());
}

TEST(Notation, ReadsAPositionAsPeopleTypeOrPasteIt) {
  for (const char* text : {"4 4 5 3", "4, 4, 5, 3", "4, 4, 5, 3.", "4 ,4 , 5,3", " 4\t4  5 3 ",
                           "4453\r\n", "\uFEFF4453"}) {
    EXPECT_THAT(parse_position(text, {}).value().moves(), ElementsAre(3, 3, 4, 2)) << text;
  }
  EXPECT_THAT(parse_position("10 4", twelve_wide).value().moves(), ElementsAre(9, 3));
}

TEST(Notation, RefusesAMixtureOfNotations) {
  EXPECT_EQ(fault_in("44 53"), "move 1: there is no column 44; columns go from 1 to 7");
  EXPECT_EQ(fault_in("4,4 5"), "move 2: '4 5' is not a column number");
  EXPECT_EQ(
      fault_in("4\n4"),
      "it has several lines, but is no board drawn with X, O and dots; put the moves on one line");
  EXPECT_EQ(fault_in("Position:\n4453."), fault_in("4\n4"));
  EXPECT_EQ(fault_in("1. d1 d2\n2. e1 c1\n*"), "move 5: '*' is not a column's letter");
  EXPECT_EQ(fault_in("d 4"), "move 2: '4' is not a column's letter");
  EXPECT_EQ(fault_in("4 4 2. 5"), "move 3: '2.' is not a column number");
}

TEST(Notation, ReadsLettersCellsTheProtocolsListAndLinks) {
  for (const char* text : {"DDEC",
                           "ddec",
                           "D, D, E, C",
                           "d1 d2 e1 c1",
                           "d1d2e1c1",
                           "1. d1 d2 2. e1 c1",
                           "1.d1 d2\n2.e1 c1\n",
                           "1) D 2) D 3) E 4) C",
                           "1. 4 4 2. 5 3",
                           "[3,3,4,2]",
                           "[ 3, 3, 4, 2 ]",
                           "`4453`",
                           "\"DDEC\".",
                           "4\u00A04\u00A05\u00A03",
                           "https://example.org/en/?pos=4453",
                           "<http://example.org/?a=b&pos=4453#top>",
                           "(see example.org/?pos=4453).",
                           "pos=4453",
                           "\u201C4453\u201D",
                           "4,4,5,3,",
                           "Look? https://example.org/?pos=4453&rows=6",
                           "?rows=6&cols=7#pos=4453",
                           "?POS=4453&n=4",
                           "/analysis?rows=6&cols=7&n=4&moves=4%2C4%2C5%2C3",
                           "?pos=d1+d2%20e1+c1"}) {
    const auto board = parse_position(text, {});
    ASSERT_TRUE(board) << text << ": " << describe(board.error());
    EXPECT_THAT(board->moves(), ElementsAre(3, 3, 4, 2)) << text;
  }
  EXPECT_THAT(parse_position("k1 k2 L1", twelve_wide).value().moves(), ElementsAre(10, 10, 11));
  EXPECT_EQ(parse_position("[]", {}), Board());
}

TEST(Notation, NamesTheFaultInEachSpelling) {
  EXPECT_EQ(fault_in("DDH"), "move 3: there is no column H; columns go from a to g");
  EXPECT_EQ(fault_in("d1 d1"), "move 2: a piece in that column does not land on d1");
  EXPECT_EQ(fault_in("1. d1 d2 3. e1"), "move 3: the move number '3.' is out of order");
  EXPECT_EQ(fault_in("1. d1 d2 2. e1 3. c1"), "move 4: the move number '3.' is out of order");
  EXPECT_EQ(fault_in("[7]"),
            "move 1: there is no column 7; in square brackets, columns go from 0 to 6");
  EXPECT_EQ(fault_in("https://example.org/"), "the link holds no position, such as ?pos=4453");
  EXPECT_EQ(fault_in("?rows=6&position=4453"), fault_in("https://example.org/"));
  EXPECT_EQ(fault_in("?pos=4&amp;rows=7"), "its board is 7x7, and not 6x7 with N = 4");
  EXPECT_EQ(fault_in("?rows=0&pos=1"), "the link's 'rows' is not a number from 1 to 1000");
  EXPECT_EQ(fault_in("?pos=48"), "move 2: there is no column 8; columns go from 1 to 7");
  EXPECT_EQ(fault_in("..."), "move 1: '.' is not a column number");
}

TEST(Notation, ALinkBringsItsOwnBoard) {
  const char* const link = "https://example.org/analysis?rows=7&cols=9&n=5&moves=9,9&first=O";
  const ParsedPosition position = parse_position_of_any_size(link, {}).value();
  EXPECT_EQ(position.board, replay_moves({7, 9, 5}, Seat::x, std::vector{8, 8}));
  EXPECT_EQ(position.first, Seat::o);
  EXPECT_EQ(fault_in(link), "its board is 7x9 with N = 5, and not 6x7 with N = 4");
}

TEST(Notation, NamesTheMoveAtFault) {
  EXPECT_EQ(fault_in("448"), "move 3: there is no column 8; columns go from 1 to 7");
  EXPECT_EQ(fault_in("0"), "move 1: there is no column 0; columns go from 1 to 7");
  EXPECT_EQ(fault_in("4444444"), "move 7: column 4 is full");
  EXPECT_EQ(fault_in("1212121"), "none");
  EXPECT_EQ(fault_in("12121212"), "move 8: the game was already won by the move before");
  EXPECT_EQ(fault_in("4x"), "move 2: 'x' is not a column number");
  EXPECT_EQ(fault_in("4,,5"), "move 2: '' is not a column number");
  EXPECT_EQ(fault_in("4,-1"), "move 2: '-1' is not a column number");
  EXPECT_EQ(fault_in("4453", twelve_wide),
            "move 1: there is no column 4453; columns go from 1 to 12, with commas between moves");
}

TEST(Notation, QuotesOnlyALittlePrintableText) {
  EXPECT_EQ(fault_in("\x1b"), "move 1: '?' is not a column number");
  EXPECT_EQ(fault_in("1," + std::string(500, '9')),
            "move 2: there is no column 999999999999999999999999...; columns go from 1 to 7");
}

TEST(Notation, ReadsWhatItWrites) {
  test::for_all(50, [] {
    const Shape shape{test::pick(1, 4), test::pick(1, 14), 4};
    const Board board = test::random_game(shape, test::pick(1, shape.cells()));
    RC_ASSERT(parse_position(position_text(board.moves(), shape), shape).value() == board);
  });
}

}  // namespace
}  // namespace connectn::engine
