#include "client/tui/pictures/menu_pictures.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/menu/settings_fields.hpp"
#include "client/tui/drawing/big_letters.hpp"
#include "client/tui/drawing/disc.hpp"
#include "client/tui/drawing/widgets.hpp"

namespace connectn::client {
namespace {

/// One row of a board, as the menu's ornament.
void draw_disc_row(Canvas& canvas, int y) {
  const Look& look = canvas.look();
  constexpr std::string_view pieces = "*OXXXXO";
  constexpr Size cell{7, 3};
  const int width = cell.width * static_cast<int>(pieces.size());
  const Rect row{(canvas.size().width - width) / 2, y, width, cell.height};
  // Flat discs have their gap above them, and need one below too.
  canvas.fill({row.x - 2, y, width + 4, cell.height + (look.blocks ? 0 : 1)},
              {.background = look.frame});
  DiscPainter discs(canvas, cell);
  Point corner{row.x, y};
  for (const char piece : pieces) {
    if (piece == '*') {
      discs.draw_hole(corner);
    } else {
      discs.draw_disc(corner, piece == 'O' ? Seat::o : Seat::x, Emphasis::none);
    }
    corner.x += cell.width;
  }
}

/// Returns the y below it. A small window gets less of it. What waits for the user takes the place
/// of the motto.
int draw_logo(Canvas& canvas, Rect area, int scale, std::string_view waiting) {
  const Look& look = canvas.look();
  const auto draw_waiting_line = [&](int line) {
    const std::string text = fmt::format(" {} Press n. ", waiting);
    canvas.write_centered(area, line, text, {look.good, look.background, true, true});
    canvas.add_target({area.x, area.y + line, area.width, 1}, Key::typed(U'n'));
  };
  if (scale == 0) {
    canvas.write_centered(area, 0, "C O N N E C T - N", {.foreground = look.accent, .bold = true});
    if (!waiting.empty()) draw_waiting_line(1);
    return area.y + 2;
  }
  const Size size = big_text_size("CONNECT-N", scale);
  const Point corner{(canvas.size().width - size.width) / 2, area.y};
  const int x = draw_big_text(canvas, corner, "CONNECT-", scale, look.text);
  draw_big_text(canvas, {x, area.y}, "N", scale, look.discs.o.text);
  const int y = area.y + size.height + scale - 1;
  draw_disc_row(canvas, y);
  if (waiting.empty()) {
    canvas.write_centered(area, y + 4 - area.y, "Any board, any N, anywhere", {look.quiet});
  } else {
    draw_waiting_line(y + 4 - area.y);
  }
  return y + 6;
}

void draw_field_value(Canvas& canvas, Rect box, const FormField& field, const LineEditor* editor,
                      bool untouched) {
  const Look& look = canvas.look();
  const std::string value =
      field.secret ? std::string(proto::from_utf8(field.value).size(), '*') : field.value;
  if (editor != nullptr && field.options.empty()) {
    (field.secret ? LineEditor(value) : *editor).draw(canvas, box, {.bold = true});
  }
  if (editor != nullptr && field.options.empty() && !untouched) return;
  const std::string text = field.options.empty() ? value : "‹ " + value + " ›";
  canvas.fill(box, {});
  canvas.write({box.x, box.y}, proto::shortened(text, box.width),
               {.foreground = editor != nullptr ? look.accent : look.text,
                .bold = editor != nullptr,
                .reverse = editor != nullptr && field.options.empty()});
}

}  // namespace

void draw_menu(Canvas& canvas, std::span<const MenuItem> items, int chosen,
               std::string_view waiting) {
  const Look& look = canvas.look();
  const Size window = canvas.size();
  const int count = static_cast<int>(items.size());
  const int scale =
      big_text_scale("CONNECT-N", {window.width - 2, window.height - count - 7}, look);
  const int logo = scale == 0 ? 2 : big_text_size(" ", scale).height + scale + 5;
  const Rect area = middle_area(canvas, {57, logo + count});
  int y = draw_logo(canvas, area, scale, waiting);
  // The empty line below the motto gives way to the last item.
  if (scale > 0) y = std::min(y, area.bottom() - count);
  draw_list(canvas, {area.x, y, area.width, area.bottom() - y}, count, chosen,
            [&](int index, Rect line) {
              const MenuItem& item = items[static_cast<std::size_t>(index)];
              canvas.write({line.x, line.y}, {&item.shortcut, 1}, {look.accent});
              canvas.write({line.x + 2, line.y}, item.label, {.bold = index == chosen});
              if (line.width >= 55)
                canvas.write({line.x + 21, line.y}, item.description, {look.quiet});
            });
  std::vector<KeyHint> keys{choose_hint, enter_hint("open"), letter_hint("q", "quit")};
  if (!waiting.empty()) keys.insert(keys.begin(), next_game_hint);
  draw_key_line(canvas, keys);
}

void draw_form(Canvas& canvas, const Form& form, int chosen, const LineEditor& editor,
               bool untouched) {
  const Look& look = canvas.look();
  const int count = static_cast<int>(form.fields.size());
  const Rect area = middle_area(canvas, {60, count + 7});
  const int gap = area.height >= count + 7 ? 1 : 0;
  canvas.write({area.x, area.y}, form.title, {.foreground = look.accent, .bold = true});
  if (gap > 0) draw_heading(canvas, {area.x, area.y + 1, area.width, 1}, empty_board_text(form));
  const Rect list{area.x, area.y + 1 + gap, area.width, std::min(count, area.height - 3)};
  draw_list(canvas, list, count, chosen, [&](int index, Rect line) {
    const FormField& field = form.fields[static_cast<std::size_t>(index)];
    canvas.write({line.x, line.y}, field.label, {index == chosen ? look.text : look.quiet});
    draw_field_value(canvas, {line.x + 12, line.y, line.width - 12, 1}, field,
                     index == chosen ? &editor : nullptr, untouched);
  });
  const FormField& field = form.fields[static_cast<std::size_t>(chosen)];
  draw_paragraph(canvas, {area.x + 2, list.bottom() + gap, area.width - 2, 1 + gap},
                 field.help_for_value(), {look.quiet});
  const Point button{area.x + 2, list.bottom() + 1 + 2 * gap};
  const int end = canvas.write(button, fmt::format("  Enter to {}  ", form.action),
                               {look.accent, look.background, true, true});
  canvas.add_target({button.x, button.y, end - button.x, 1}, {Key::Kind::enter});
  draw_key_line(canvas,
                {{"↑↓", "field"},
                 field.options.empty() ? KeyHint{"Type", "to change"} : KeyHint{"←→", "change"},
                 enter_hint(form.action),
                 back_hint});
}

void draw_over_under(Canvas& canvas, Guess guess, std::optional<int> number) {
  const Look& look = canvas.look();
  const int scale = canvas.size().height >= 18 ? 2 : 0;
  const Rect area = middle_area(canvas, {40, scale > 0 ? 15 : 8});
  canvas.write_centered(area, 0, "Over Under", {.foreground = look.accent, .bold = true});
  canvas.write_centered(area, 1, "A number from 1 to 10 is...", {look.quiet});
  draw_list(canvas, {area.x + area.width / 2 - 8, area.y + 3, 16, 3}, 3, std::to_underlying(guess),
            [&](int index, Rect line) {
              canvas.write({line.x, line.y}, guess_labels[static_cast<std::size_t>(index)], {});
            });
  draw_key_line(canvas, {choose_hint, enter_hint("guess"), back_hint});
  if (!number) return;
  const Color color = is_correct(guess, *number) ? look.good : look.bad;
  const std::string digits = std::to_string(*number);
  if (scale > 0) {
    const int x = (canvas.size().width - big_text_size(digits, scale).width) / 2;
    draw_big_text(canvas, {x, area.y + 8}, digits, scale, color);
  }
  canvas.write_centered(area, area.height - 1, verdict_text(guess, *number),
                        {.foreground = color, .bold = true});
}

}  // namespace connectn::client
