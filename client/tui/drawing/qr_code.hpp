#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/tui/drawing/canvas.hpp"

namespace connectn::client {

/// A QR code in characters, dark on light whatever the terminal's own colours are.
class QrPicture {
 public:
  /// With as much of the standard margin as fits. Nothing if even half of it does not.
  static std::optional<QrPicture> fit(const std::string& text, Size room, const Look& look);

  Size size() const;
  /// Without colour, it must be told whether the terminal's background is the light part.
  void draw(Canvas& canvas, Point corner, bool light_terminal) const;

 private:
  bool is_dark(int x, int y) const;

  std::vector<std::vector<bool>> modules_;
  int margin_ = 0;
  bool half_blocks_ = true;
};

}  // namespace connectn::client
