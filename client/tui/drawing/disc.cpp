#include "client/tui/drawing/disc.hpp"

namespace connectn::client {
namespace {

bool is_marked(Emphasis emphasis) {
  return emphasis == Emphasis::last || emphasis == Emphasis::winning;
}

char32_t mark_for(Emphasis emphasis) { return emphasis == Emphasis::winning ? U'★' : U'◆'; }

Color body_color(const DiscColors& colors, Emphasis emphasis) {
  return emphasis == Emphasis::faded ? colors.faded : colors.body;
}

}  // namespace

DiscPainter::DiscPainter(Canvas& canvas, Size cell)
    : canvas_(canvas), look_(canvas.look()), cell_(cell) {
  if (look_.blocks && cell.height >= 3) sprites_ = {{cell, false}, {cell, true}};
}

Point DiscPainter::middle(Point corner) const {
  return {corner.x + (cell_.width - 1) / 2, corner.y + cell_.height / 2};
}

/// A blank line above the tile and a blank column beside it keep the tile from its neighbours.
Rect DiscPainter::tile(Point corner) const {
  const int reach = cell_.height - 1;
  return {middle(corner).x - reach, corner.y + 1, 2 * reach + 1, reach};
}

void DiscPainter::draw_hole(Point corner) {
  if (!look_.solid_board() || cell_.height == 1) {
    if (look_.solid_board()) canvas_.fill(box(corner), {.background = look_.hole});
    canvas_.put(middle(corner), look_.unicode ? U'·' : U'.', {look_.quiet});
  } else if (sprites_) {
    sprites_->x.draw(canvas_, corner, {look_.frame, look_.hole});
  } else {
    canvas_.fill(tile(corner), {.background = look_.hole});
  }
}

void DiscPainter::draw_disc(Point corner, Seat seat, Emphasis emphasis) {
  Color around = emphasis == Emphasis::last ? look_.frame_last : look_.frame;
  if (emphasis == Emphasis::winning) around = look_.frame_lit;
  draw(corner, seat, emphasis, around);
}

void DiscPainter::draw_loose_disc(Point corner, Seat seat, Emphasis emphasis) {
  // Where holes are lighter than the window, dark discs need that light here too.
  canvas_.fill(box(corner), {.background = look_.hole});
  draw(corner, seat, emphasis, look_.hole);
}

void DiscPainter::draw(Point corner, Seat seat, Emphasis emphasis, Color around) {
  if (sprites_) return draw_round(corner, seat, emphasis, around);
  if (cell_.height == 1) return draw_symbol(corner, seat, emphasis);
  const Rect area = tile(corner);
  if (emphasis == Emphasis::winning)
    canvas_.fill({area.x - 1, area.y, area.width + 2, area.height}, {.background = around});
  draw_tile(area, seat, emphasis);
}

void DiscPainter::draw_round(Point corner, Seat seat, Emphasis emphasis, Color around) {
  const DiscColors& colors = look_.discs[seat];
  (*sprites_)[seat].draw(canvas_, corner, {around, body_color(colors, emphasis), look_.hole});
  if (!is_marked(emphasis)) return;
  const Style style = seat == Seat::x ? Style{colors.mark, colors.body, false, !look_.has_color()}
                                      : Style{colors.body, look_.hole};
  const Point at = middle(corner);
  const int reach = cell_.height >= 7 ? 1 : 0;
  canvas_.fill({at.x - reach, at.y, 1 + 2 * reach, 1}, style, mark_for(emphasis));
}

/// One line holds the side's letter. In more, X is blank and O has a ring.
void DiscPainter::draw_tile(Rect area, Seat seat, Emphasis emphasis) {
  const DiscColors& colors = look_.discs[seat];
  const Style style{.foreground = colors.mark,
                    .background = body_color(colors, emphasis),
                    .reverse = !look_.has_color() && seat == Seat::x};
  canvas_.fill(area, style);
  const int x = area.x + area.width / 2;
  if (area.height == 1) {
    canvas_.put({x, area.y}, static_cast<char32_t>(letter(seat)), style);
    return draw_brackets({area.x, area.y}, emphasis, style);
  }
  if (seat == Seat::o) {
    canvas_.outline(area, style, look_.unicode ? U"┌┐└┘" : U"/\\\\/");
  } else if (!look_.has_color()) {
    canvas_.fill(area, style, U'X');
  }
  if (is_marked(emphasis))
    canvas_.fill({x, area.y + area.height / 2 - 1, 1, 2}, style, mark_for(emphasis));
}

/// One character of red on blue is hard to see, so the smallest discs sit in their holes.
void DiscPainter::draw_symbol(Point corner, Seat seat, Emphasis emphasis) {
  Style style{body_color(look_.discs[seat], emphasis), look_.hole, emphasis != Emphasis::faded};
  canvas_.fill(box(corner), style);
  canvas_.write(middle(corner), disc_symbol(seat), style);
  style.reverse = emphasis == Emphasis::winning;
  draw_brackets(corner, emphasis, style);
}

void DiscPainter::draw_brackets(Point left, Emphasis emphasis, Style style) {
  if (!is_marked(emphasis)) return;
  const bool winning = emphasis == Emphasis::winning;
  canvas_.put(left, winning ? U'[' : U'(', style);
  canvas_.put({left.x + 2, left.y}, winning ? U']' : U')', style);
}

std::string_view disc_symbol(Seat seat) { return seat == Seat::x ? "●" : "○"; }

}  // namespace connectn::client
