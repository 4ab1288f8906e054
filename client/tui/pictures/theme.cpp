#include "client/tui/pictures/theme.hpp"

#include <algorithm>

namespace connectn::client {
namespace {

/// The numbers are those of the 256-colour palette, which looks the same on every terminal.
Look rich_look(Theme theme) {
  constexpr DiscColors red{196, 196, 231, 203, 88, 88};
  Look look{.background = 234,
            .panel = 236,
            .text = 253,
            .quiet = 245,
            .accent = 75,
            .good = 114,
            .bad = 210,
            .frame = 25,
            .frame_text = 153,
            .frame_last = 32,
            .frame_lit = 117,
            .hole = 234,
            .discs = {red, {220, 172, 16, 220, 136, 94}}};
  if (theme == Theme::classic) {
    // Black discs need light behind them.
    look.frame = 178;
    look.frame_text = 16;
    look.frame_last = 221;
    look.frame_lit = 33;
    look.hole = 254;
    look.discs = {{160, 160, 231, 203, 174, 174}, {16, 240, 231, 250, 243, 247}};
  } else if (theme == Theme::color_blind) {
    // Orange and blue stay apart under every common kind, and these differ in brightness too.
    look.frame = 240;
    look.frame_text = 255;
    look.frame_last = 244;
    look.frame_lit = 255;
    look.good = 117;
    look.bad = 215;
    look.discs = {{214, 214, 16, 214, 136, 136}, {33, 17, 231, 75, 25, 17}};
  }
  return look;
}

Look basic_look(Theme theme, bool solid_board) {
  enum Basic : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };
  Look look{
      .background = black,
      .panel = black,
      .text = white,
      .quiet = white,
      .accent = cyan,
      .good = green,
      .bad = red,
      .frame = blue,
      .frame_text = white,
      .frame_last = blue,
      .frame_lit = white,
      .hole = black,
      .discs = {{red, red, white, red, red, red}, {yellow, black, white, yellow, yellow, black}}};
  if (theme == Theme::classic && solid_board) {
    look.frame = yellow;
    look.frame_text = black;
    look.frame_last = yellow;
    look.frame_lit = green;
    look.hole = white;
    look.discs.o = {black, white, black, white, black, white};
  } else if (theme == Theme::classic) {
    look.discs.o = {white, black, white, white, white, black};
  } else if (theme == Theme::color_blind) {
    look.good = cyan;
    look.bad = yellow;
    look.discs = {{yellow, yellow, black, yellow, yellow, yellow},
                  {cyan, black, white, cyan, cyan, black}};
  }
  return look;
}

}  // namespace

std::optional<Theme> theme_called(std::string_view name) {
  if (name == "colour-blind") return Theme::color_blind;
  const auto* found = std::ranges::find(theme_names, name);
  if (found == theme_names.end()) return std::nullopt;
  return static_cast<Theme>(found - theme_names.begin());
}

Look make_look(Theme theme, Capabilities capabilities) {
  Look look;
  if (capabilities.colors >= 256) {
    look = rich_look(theme);
  } else if (capabilities.colors >= 8) {
    look = basic_look(theme, capabilities.unicode);
  }
  look.unicode = capabilities.unicode;
  look.fine_blocks = capabilities.unicode && capabilities.colors != 8;
  if (!look.solid_board()) look.hole = look.background;
  return look;
}

}  // namespace connectn::client
