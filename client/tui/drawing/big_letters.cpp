#include "client/tui/drawing/big_letters.hpp"

#include <array>

namespace connectn::client {
namespace {

constexpr int letter_side = 5;
constexpr int letter_pitch = letter_side + 1;

/// Some letters, and their drawings side by side.
struct LetterSheet {
  std::string_view letters;
  std::array<std::string_view, letter_side> rows;
};

// clang-format off
constexpr auto letter_sheets = std::to_array<LetterSheet>({
    {"ABCDEFGHJKMN",
     {".###. ####. .#### ####. ##### ##### .#### #...# ..### #...# #...# #...#",
      "#...# #...# #.... #...# #.... #.... #.... #...# ....# #..#. ##.## ##..#",
      "##### ####. #.... #...# ####. ####. #..## ##### ....# ###.. #.#.# #.#.#",
      "#...# #...# #.... #...# #.... #.... #...# #...# #...# #..#. #...# #..##",
      "#...# ####. .#### ####. ##### #.... .#### #...# .###. #...# #...# #...#"}},
    {"OPQRSTUVWXYZ",
     {".###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
      "#...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
      "#...# ####. #.#.# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
      "#...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
      ".###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####"}},
    {"0123456789-",
     {".###. ..#.. ####. ####. #..#. ##### .###. ##### .###. .###. .....",
      "#..## .##.. ....# ....# #..#. #.... #.... ....# #...# #...# .....",
      "#.#.# ..#.. .###. .###. ##### ####. ####. ...#. .###. .#### .###.",
      "##..# ..#.. #.... ....# ...#. ....# #...# ..#.. #...# ....# .....",
      ".###. .###. ##### ####. ...#. ####. .###. ..#.. .###. .###. ....."}},
});
// clang-format on

bool is_inked(char letter, int x, int y) {
  for (const LetterSheet& sheet : letter_sheets) {
    const auto found = sheet.letters.find(letter);
    if (found == std::string_view::npos || y >= letter_side) continue;
    const std::string_view row = sheet.rows[static_cast<std::size_t>(y)];
    return row[found * letter_pitch + static_cast<std::size_t>(x)] == '#';
  }
  return false;
}

char32_t block_at(char letter, int x, int y, int scale) {
  if (scale == 2) return is_inked(letter, x / 2, y) ? U'█' : U' ';
  const bool lower_half = is_inked(letter, x, 2 * y + 1);
  if (is_inked(letter, x, 2 * y)) return lower_half ? U'█' : U'▀';
  return lower_half ? U'▄' : U' ';
}

}  // namespace

Size big_text_size(std::string_view text, int scale) {
  return {(static_cast<int>(text.size()) * letter_pitch - 1) * scale, scale == 1 ? 3 : letter_side};
}

int big_text_scale(std::string_view text, Size room, const Look& look) {
  for (int scale = 2; scale >= (look.blocks ? 1 : 2); --scale) {
    const Size size = big_text_size(text, scale);
    if (size.width <= room.width && size.height <= room.height) return scale;
  }
  return 0;
}

int draw_big_text(Canvas& canvas, Point corner, std::string_view text, int scale, Color color) {
  const Size size = big_text_size(" ", scale);
  for (const char letter : text) {
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        canvas.put({corner.x + x, corner.y + y}, block_at(letter, x, y, scale), {color});
      }
    }
    corner.x += letter_pitch * scale;
  }
  return corner.x;
}

}  // namespace connectn::client
