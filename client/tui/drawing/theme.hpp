#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/game/seat.hpp"

namespace connectn::client {

enum class Theme : std::uint8_t { red_yellow, classic, color_blind };

inline constexpr std::array<std::string_view, 3> theme_names{"red-yellow", "classic",
                                                             "color-blind"};

std::optional<Theme> theme_called(std::string_view name);

/// An index into the terminal's palette.
using Color = std::int16_t;
/// Whatever the terminal uses when it is told nothing.
inline constexpr Color no_color = -1;

/// What a terminal can show.
struct Capabilities {
  /// 0, 8 or 256.
  int colors = 256;
  bool unicode = true;
  /// The Linux console, whose fonts hold only a few hundred characters.
  bool console_font = false;
};

/// The colours of one side's discs. X is a solid disc and O a ring, so that the sides differ even
/// without colours.
struct DiscColors {
  Color body = no_color;
  /// For what is written on the disc.
  Color mark = no_color;
  /// For the player's name.
  Color text = no_color;
  /// For discs outside the winning line.
  Color faded = no_color;
};

/// A theme, as far as a terminal can show it.
struct Look {
  bool unicode = true;
  /// Whether the terminal's font can be trusted to have partial blocks, such as ▄ and ▌.
  bool blocks = true;
  /// These two are the same in every theme.
  Color black = no_color;
  Color white = no_color;
  Color background = no_color;
  Color panel = no_color;
  Color text = no_color;
  Color quiet = no_color;
  Color accent = no_color;
  Color good = no_color;
  Color bad = no_color;
  Color frame = no_color;
  Color frame_text = no_color;
  /// The frame round the last piece, and round the winning line.
  Color frame_last = no_color;
  Color frame_lit = no_color;
  Color hole = no_color;
  PerSeat<DiscColors> discs;

  bool has_color() const { return text != no_color; }
  /// Whether the board is painted as a solid frame, rather than drawn with lines.
  bool solid_board() const { return has_color(); }
};

Look make_look(Theme theme, Capabilities capabilities);

}  // namespace connectn::client
