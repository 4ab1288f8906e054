#include "client/tui/drawing/theme.hpp"

#include <algorithm>

namespace connectn::client {
namespace {

/// The numbers are those of the 256-colour palette, which looks the same on every terminal.
Look rich_look(Theme theme) {
  constexpr DiscColors red{196, 231, 203, 124};
  Look look{.black = 16,
            .white = 231,
            .background = 234,
            .panel = 236,
            .text = 253,
            .quiet = 245,
            .accent = 75,
            .good = 114,
            .bad = 210,
            .frame = 25,
            .frame_text = 255,
            .frame_last = 32,
            .frame_lit = 117,
            .hole = 234,
            .discs = {red, {226, 16, 220, 142}}};
  if (theme == Theme::classic) {
    // Black discs need light behind them.
    look.frame = 178;
    look.frame_text = 16;
    look.frame_last = 221;
    look.frame_lit = 33;
    look.hole = 254;
    look.discs = {{160, 231, 203, 167}, {16, 231, 250, 240}};
  } else if (theme == Theme::color_blind) {
    // Orange and blue stay apart under every common kind of colour blindness, and these two differ
    // in brightness too.
    look.frame = 240;
    look.frame_text = 255;
    look.frame_last = 244;
    look.frame_lit = 255;
    look.good = 117;
    look.bad = 215;
    look.discs = {{214, 16, 214, 136}, {33, 231, 75, 25}};
  }
  return look;
}

Look basic_look(Theme theme) {
  enum Basic : std::uint8_t { black, red, green, yellow, blue, magenta, cyan, white };
  Look look{.black = black,
            .white = white,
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
            .discs = {{red, white, red, red}, {yellow, black, yellow, yellow}}};
  if (theme == Theme::classic) {
    look.frame = yellow;
    look.frame_text = black;
    look.frame_last = yellow;
    look.frame_lit = green;
    look.hole = white;
    look.discs.o = {black, white, white, black};
  } else if (theme == Theme::color_blind) {
    look.good = cyan;
    look.bad = yellow;
    look.discs = {{yellow, black, yellow, yellow}, {cyan, black, cyan, cyan}};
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
    look = basic_look(theme);
  }
  look.unicode = capabilities.unicode;
  look.blocks = capabilities.unicode && !capabilities.console_font;
  return look;
}

}  // namespace connectn::client
