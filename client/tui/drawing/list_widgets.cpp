#include "client/tui/drawing/list_widgets.hpp"

#include <algorithm>

namespace connectn::client {

Rect middle_area(const Canvas& canvas, Size wanted) {
  const Size window = canvas.size();
  const Size size{std::min(wanted.width, window.width - 2),
                  std::min(wanted.height, window.height - 2)};
  return {(window.width - size.width) / 2, (window.height - 2 - size.height) / 2, size.width,
          size.height};
}

void draw_list(Canvas& canvas, Rect area, int count, int chosen,
               const std::function<void(int, Rect)>& draw) {
  const int first = std::clamp(chosen - area.height / 2, 0, std::max(0, count - area.height));
  for (int index = first; index < std::min(count, first + area.height); ++index) {
    const Rect line{area.x, area.y + index - first, area.width, 1};
    if (index == chosen) {
      canvas.fill(line, {.background = canvas.look().panel});
      canvas.put({line.x, line.y}, U'▸', {.foreground = canvas.look().accent, .bold = true});
    }
    canvas.add_target(line, Key::picked(index));
    draw(index, Rect{line.x + 2, line.y, line.width - 2, 1});
  }
}

}  // namespace connectn::client
