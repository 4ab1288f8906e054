#include "client/tui/drawing/layout.hpp"

#include <algorithm>
#include <array>

namespace connectn::client {
namespace {

/// Odd sizes have a middle character for marks. In two lines, a disc takes one and a gap the other.
constexpr auto cell_sizes =
    std::to_array<Size>({{23, 11}, {19, 9}, {15, 7}, {11, 5}, {7, 3}, {5, 2}, {4, 2}});
constexpr Size smallest_cell{3, 1};
constexpr int narrowest_with_sidebar = 60;
constexpr int narrowest_sidebar = 26;
constexpr int widest_sidebar = 44;
constexpr int shortest_sidebar = 20;
constexpr int frame_sides = 2;
constexpr int banner_height = 3;
/// The column numbers, the prompt and the key line.
constexpr int lines_below = 3;

int lane_height(int cell_height, Size window) {
  return window.height >= 16 ? std::max(cell_height, banner_height) : 1;
}

Size largest_cell(Size room, Size window, const Shape& shape) {
  for (const Size cell : cell_sizes) {
    if (shape.cols * cell.width <= room.width &&
        shape.rows * cell.height + lane_height(cell.height, window) <= room.height) {
      return cell;
    }
  }
  return smallest_cell;
}

int first_on_show(int focus, int shown, int all) {
  return std::clamp(focus - shown / 2, 0, all - shown);
}

}  // namespace

Layout lay_out(Size window, const Shape& shape, Cell focus) {
  const bool has_sidebar = window.width >= narrowest_with_sidebar && window.height >= 14;
  const int header = has_sidebar ? 0 : 2;
  const Size room{window.width - frame_sides - (has_sidebar ? narrowest_sidebar + 3 : 0),
                  window.height - lines_below - header};

  Layout layout{.cell = largest_cell(room, window, shape)};
  const int lane = lane_height(layout.cell.height, window);
  layout.cols = std::min(shape.cols, room.width / layout.cell.width);
  layout.rows = std::min(shape.rows, (room.height - lane) / layout.cell.height);
  layout.first = {first_on_show(focus.row, layout.rows, shape.rows),
                  first_on_show(focus.column, layout.cols, shape.cols)};

  const Size grid{layout.cols * layout.cell.width, layout.rows * layout.cell.height};
  // The banner needs room even over a board of one column.
  const int board_area = std::max(grid.width, std::min(room.width, 36)) + frame_sides;
  const int spare = window.width - board_area;
  const int sidebar = has_sidebar ? std::clamp(spare - 8, narrowest_sidebar, widest_sidebar) : 0;
  const int gap = has_sidebar ? std::clamp((spare - sidebar) / 3, 1, 4) : 0;
  const int left = (spare - sidebar - gap) / 2;
  const int top = header + (room.height - lane - grid.height) / 2;

  layout.lane = {left, top, board_area, lane};
  layout.grid = {left + (board_area - grid.width) / 2, top + lane, grid.width, grid.height};
  layout.header = {1, 0, window.width - 2, header};
  layout.prompt = {1, window.height - 2, window.width - 2, 1};
  const int tall = std::min(window.height - 2, std::max(lane + grid.height + 1, shortest_sidebar));
  layout.sidebar = {left + board_area + gap, std::min(top, (window.height - 2 - tall) / 2), sidebar,
                    tall};
  return layout;
}

}  // namespace connectn::client
