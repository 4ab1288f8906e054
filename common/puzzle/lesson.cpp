#include "common/puzzle/lesson.hpp"

#include "common/game/notation.hpp"

namespace connectn::puzzle {
namespace {

std::vector<int> columns(std::string_view text) { return parse_position(text, {}).value().moves(); }

}  // namespace

const std::vector<LessonStep>& first_lesson() {
  static const std::vector<LessonStep> steps{
      {.title = "The double threat",
       .text = "A threat is an empty cell that would give you four in a row. Your opponent can "
               "block one threat, but not two at once. Find a move that makes two.",
       .moves = columns("3344"),
       .answers = columns("25"),
       .praise = "You have three in a row with both ends open. Whichever end your opponent "
                 "blocks, you win at the other.",
       .hint = "Look at your two pieces in the bottom row. Make them three, with room at both "
               "ends."},
      {.title = "See it coming",
       .text = "Now your opponent has two pieces in the bottom row, with room on both sides. Once "
               "they are three, it is too late. Stop the double threat.",
       .moves = columns("334"),
       .answers = columns("25"),
       .praise = "Their row can now grow at one end only, and you can always block one threat.",
       .hint = "Play right beside their two pieces."},
      {.title = "One threat above another",
       .text = "Two threats in one column win as well: blocking the lower one lets you play the "
               "upper one. Find the move that makes both.",
       .moves = columns("5555434444"),
       .answers = columns("7"),
       .praise = "Your opponent must block the bottom row in column 6. You then play on top of "
                 "that piece, and complete the diagonal.",
       .hint = "One of your diagonals runs down to the bottom right corner. Which cell is in that "
               "diagonal and in your bottom row too?"},
      {.title = "Never play under a threat",
       .text = "Your opponent has threats that they cannot reach yet, as the cells below are "
               "empty. If you fill such a cell, they win on top of it. Find the only safe move.",
       .moves = columns("445645565662454422265122177111133"),
       .answers = columns("6"),
       .praise = "Columns 3 and 7 are both directly under a threat in the fourth row, so you "
                 "keep out of them.",
       .hint = "Look at your opponent's pieces in the fourth row from the bottom."},
      {.title = "Zugzwang",
       .text = "Nobody may pass, so a player can be forced to play under a threat. That is called "
               "zugzwang. You have a threat in column 7. Count the empty cells, and make your "
               "opponent play under it.",
       .moves = columns("5543445333674522435547763122226666"),
       .answers = columns("1"),
       .praise = "Column 1 had five empty cells, so you get the last of them. Then your opponent "
                 "has only column 7 left.",
       .hint = "If you play under your own threat, your opponent just blocks it. Wait in the "
               "other column."},
      {.title = "Odd rows for the first player",
       .text = "When the board fills up, the first player gets rows 1, 3 and 5 of the last "
               "column, counted from the bottom. So threats in odd rows win for the first "
               "player. You moved first. Make such a threat.",
       .moves = columns("44446555554433333356772122211667"),
       .answers = columns("2"),
       .praise = "You threaten row 5 of column 1, and in the end your opponent must play under "
                 "it. Column 6 makes a threat too, but in row 6, which does not win.",
       .hint = "Two moves make a threat. Count the row of the cell that each one threatens."},
      {.title = "Even rows for the second player",
       .text = "The second player can answer each move in the same column, and so gets rows 2, 4 "
               "and 6. Threats in even rows win for the second player, unless the first has an "
               "odd one. You moved second. Make such a threat.",
       .moves = columns("565566656556444443433"),
       .answers = columns("3"),
       .praise = "You threaten row 4 of column 2, and with best play your opponent cannot hold "
                 "out.",
       .hint = "You have two pieces in the fourth row from the bottom."},
  };
  return steps;
}

}  // namespace connectn::puzzle
