#include "client/tui/pictures/board_picture.hpp"

#include <cmath>
#include <set>

#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, const Layout& layout, const proto::State& state)
      : canvas_(canvas),
        look_(canvas.look()),
        layout_(layout),
        state_(state),
        discs_(canvas, layout.cell) {
    if (state.result) line_.insert(state.result->cells.begin(), state.result->cells.end());
  }

  void draw_frame() {
    Rect grid = layout_.grid;
    // A cell of even width has its gap on the right, which serves as the frame's side.
    if (layout_.cell.width % 2 == 0) --grid.width;
    const Style edge =
        look_.solid_board() ? Style{look_.frame_text, look_.frame} : Style{look_.frame};
    const char32_t side = look_.solid_board() ? U' ' : U'│';
    canvas_.fill(grid, edge);
    canvas_.fill({grid.x - 1, grid.y, 1, grid.height}, edge, side);
    canvas_.fill({grid.right(), grid.y, 1, grid.height}, edge, side);
    canvas_.fill({grid.x - 1, grid.bottom(), grid.width + 2, 1}, edge,
                 look_.solid_board() ? U' ' : U'─');
    if (look_.solid_board()) return;
    canvas_.put({grid.x - 1, grid.bottom()}, U'╰', edge);
    canvas_.put({grid.right(), grid.bottom()}, U'╯', edge);
  }

  /// Arrows on the frame, where the board goes on beyond the window.
  void draw_scroll_arrows() {
    const Rect grid = layout_.grid;
    const Style style{look_.solid_board() ? look_.frame_text : look_.text, no_color, true};
    const Cell first = layout_.first;
    for (const int x : {grid.x - 1, grid.right()}) {
      if (first.row + layout_.rows < state_.shape.rows) canvas_.put({x, grid.y}, U'▲', style);
      if (first.row > 0) canvas_.put({x, grid.bottom() - 1}, U'▼', style);
    }
    if (first.column > 0) canvas_.put({grid.x - 1, grid.bottom()}, U'◀', style);
    if (first.column + layout_.cols < state_.shape.cols) {
      canvas_.put({grid.right(), grid.bottom()}, U'▶', style);
    }
  }

  void draw_column_numbers(std::optional<int> chosen) {
    const int width = layout_.cell.width;
    const int last = layout_.first.column + layout_.cols;
    // Numbers as wide as their columns would run together, so then only some are written.
    const bool crowded = std::ssize(std::to_string(last - 1)) >= width;
    for (int column = layout_.first.column; column < last; ++column) {
      const int x = layout_.corner_of({0, column}).x;
      canvas_.add_target({x, layout_.lane.y, width, layout_.grid.bottom() + 1 - layout_.lane.y},
                         Key::picked(column));
      if (crowded && (column - chosen.value_or(0)) % 2 != 0) continue;
      std::string number = std::to_string(column + 1);
      if (column == chosen && std::ssize(number) + 2 <= width) {
        number.insert(number.begin(), ' ');
        number += ' ';
      }
      canvas_.write({x + (width - proto::text_width(number)) / 2, layout_.grid.bottom()}, number,
                    {.foreground = look_.solid_board() ? look_.frame_text : look_.text,
                     .bold = column == chosen,
                     .reverse = column == chosen});
    }
  }

  void draw_cells(double fallen) {
    const bool falling = fallen < 1 && state_.last && layout_.shows(*state_.last);
    for (int row = 0; row < layout_.rows; ++row) {
      for (int column = 0; column < layout_.cols; ++column) {
        const Cell cell{layout_.first.row + row, layout_.first.column + column};
        const auto piece =
            falling && cell == state_.last ? std::nullopt : proto::piece_at(state_, cell);
        if (piece) {
          discs_.draw_disc(layout_.corner_of(cell), *piece,
                           falling ? Emphasis::none : emphasis_of(cell));
        } else {
          discs_.draw_hole(layout_.corner_of(cell));
        }
      }
    }
    if (falling) draw_falling_piece(fallen);
  }

  void draw_hovering_piece(int column, Seat seat, bool ready) {
    const int height = layout_.cell.height;
    if (!layout_.shows({layout_.first.row, column})) return;
    const Point corner{layout_.corner_of({0, column}).x, layout_.grid.y - height};
    if (ready || look_.has_color()) {
      discs_.draw_loose_disc(corner, seat, ready ? Emphasis::none : Emphasis::faded);
    } else {
      canvas_.put({corner.x + (layout_.cell.width - 1) / 2, layout_.grid.y - 1}, U'▼', {});
    }
  }

 private:
  Emphasis emphasis_of(Cell cell) const {
    if (line_.contains(cell)) return Emphasis::winning;
    if (!line_.empty()) return Emphasis::faded;
    return cell == state_.last ? Emphasis::last : Emphasis::none;
  }

  /// The piece is seen through one hole after another, faster as it falls.
  void draw_falling_piece(double fallen) {
    const int top = layout_.first.row + layout_.rows - 1;
    const int drop = top - state_.last->row;
    const int row = top - static_cast<int>(std::lround(drop * fallen * fallen));
    if (const auto piece = proto::piece_at(state_, *state_.last)) {
      discs_.draw_disc(layout_.corner_of({row, state_.last->column}), *piece, Emphasis::none);
    }
  }

  Canvas& canvas_;
  const Look& look_;
  const Layout& layout_;
  const proto::State& state_;
  DiscPainter discs_;
  std::set<Cell> line_;
};

}  // namespace

void draw_board(Canvas& canvas, const Layout& layout, const proto::State& state,
                const BoardMarks& marks) {
  BoardPainter painter(canvas, layout, state);
  painter.draw_frame();
  painter.draw_cells(marks.fallen);
  painter.draw_column_numbers(marks.column);
  painter.draw_scroll_arrows();
  if (marks.column && marks.hovering) {
    painter.draw_hovering_piece(*marks.column, *marks.hovering, marks.ready);
  }
}

}  // namespace connectn::client
