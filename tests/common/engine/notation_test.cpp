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
  return board ? "none" : describe(board.error(), shape);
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
  EXPECT_EQ(fault_in("4\n4"), "move 2: '?' is not a column number");
  EXPECT_EQ(fault_in("1. 4 4"), "move 1: '1.' is not a column number");
}

TEST(Notation, NamesTheMoveAtFault) {
  EXPECT_EQ(fault_in("448"), "move 3: there is no column 8; columns go from 1 to 7");
  EXPECT_EQ(fault_in("0"), "move 1: there is no column 0; columns go from 1 to 7");
  EXPECT_EQ(fault_in("4444444"), "move 7: column 4 is full");
  EXPECT_EQ(fault_in("1212121"), "none");
  EXPECT_EQ(fault_in("12121212"), "move 8: the game was already won by the move before");
  EXPECT_EQ(fault_in("4x"), "move 2: 'x' is not a column number");
  EXPECT_EQ(fault_in("4,"), "move 2: '' is not a column number");
  EXPECT_EQ(fault_in("4,-1"), "move 2: '-1' is not a column number");
  EXPECT_EQ(fault_in("4453", twelve_wide),
            "move 1: there is no column 4453; columns go from 1 to 12, with commas between moves");
}

TEST(Notation, QuotesOnlyALittlePrintableText) {
  EXPECT_EQ(fault_in("\x1b"), "move 1: '?' is not a column number");
  EXPECT_EQ(fault_in("1," + std::string(500, '9')),
            "move 2: there is no column 999999999999...; columns go from 1 to 7");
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
