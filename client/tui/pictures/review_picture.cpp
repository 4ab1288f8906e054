#include "client/tui/pictures/review_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "client/review/positions.hpp"
#include "client/tui/drawing/widgets.hpp"
#include "client/tui/pictures/board_picture.hpp"
#include "client/tui/pictures/sidebar.hpp"
#include "common/engine/analysis/evaluations.hpp"
#include "common/engine/analysis/review_wording.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using Outcome = engine::Evaluation::Outcome;

constexpr auto review_help = std::to_array<KeyHint>({
    {"← →", "One move back or on; h, l and Space too"},
    {"Home End", "The empty board, or the last move"},
    {"n p", "The next or previous turning point"},
    {"t", "Try each of them again, without the answers"},
    {"4 Enter", "Try column 4 here; a click works too"},
    {"← →", "In a variation: undo, or play the best move"},
    {"g Esc", "Leave the variation for the game's own moves"},
    {"c", "Play on from here against the computer"},
    {"↑ ↓ < >", "Scroll a large board"},
    {"v", "Next theme"},
    {"q", "Back"},
    {"", ""},
    {"wins in 7", "Playing there wins with the player's 7th move"},
    {"~+35", "Not proven: a guess from -100 to +100"},
});

/// An evaluation on two lines, in words where the column is wide enough. Both lines are narrower
/// than the column, so that neighbours do not run together.
std::array<std::string, 2> evaluation_lines(const engine::Evaluation& evaluation, int width) {
  const bool in_words = evaluation.proven() && width >= 7;
  const std::string text = in_words ? engine::describe(evaluation) : engine::abbreviate(evaluation);
  if (in_words) {
    const std::size_t space = text.find(' ');
    if (space == std::string::npos) return {"", text};
    return {text.substr(0, space), text.substr(space + 1)};
  }
  const auto room = static_cast<std::size_t>(width - 1);
  if (text.size() <= room && (evaluation.proven() || width >= 5)) return {"", text};
  // The sign of a guess joins its tilde where the column is narrowest.
  const std::size_t cut = !evaluation.proven() && width <= 3 && text.size() > 2 ? 2 : 1;
  const std::string number = text.substr(cut);
  if (number.size() <= room) return {text.substr(0, cut), number};
  return evaluation.proven() ? std::array<std::string, 2>{text.substr(0, 1), ""}
                             : std::array<std::string, 2>{text.substr(0, 2), "99"};
}

void draw_evaluations(Canvas& canvas, const Layout& layout,
                      const engine::ColumnEvaluations& evaluations) {
  const Look& look = canvas.look();
  const auto best = engine::best_column(evaluations);
  const int last =
      std::min(layout.first.column + layout.cols, static_cast<int>(evaluations.size()));
  for (int column = layout.first.column; column < last; ++column) {
    const auto& evaluation = evaluations[static_cast<std::size_t>(column)];
    if (!evaluation) continue;
    Style style{.foreground = evaluation->proven() ? look.text : look.quiet,
                .bold = column == best};
    if (evaluation->outcome == Outcome::win) style.foreground = look.good;
    if (evaluation->outcome == Outcome::loss) style.foreground = look.bad;
    const Rect area{layout.corner_of({0, column}).x, layout.grid.y - 3, layout.cell.width, 3};
    const auto lines = evaluation_lines(*evaluation, area.width);
    if (layout.lane.height < 3) {
      canvas.write_centered(area, 2, lines[0].empty() ? lines[1] : lines[0], style);
      continue;
    }
    if (column == best)
      canvas.write_centered(area, 0, area.width >= 5 ? "best" : "▼", {look.accent});
    canvas.write_centered(area, 1, lines[0], style);
    canvas.write_centered(area, 2, lines[1], style);
  }
}

/// One line where that fits, and otherwise two.
std::vector<std::string> turning_point_lines(const engine::TurningPoint& point, int width) {
  const std::string move = fmt::format("{} Move {}", disc_symbol(point.seat), point.ply + 1);
  const std::string_view doubt = point.proven() ? "" : " (estimate)";
  const std::string whole = fmt::format("{} {}{}", move, engine::label(point), doubt);
  if (proto::text_width(whole) <= width) return {whole};
  return {move + std::string(doubt), fmt::format("  {}", engine::label(point))};
}

void draw_turning_points(Canvas& canvas, Rect area, const Findings& findings, int ply) {
  const Look& look = canvas.look();
  const auto& review = findings.review;
  draw_heading(
      canvas, area,
      review ? "Turning points" : fmt::format("Turning points, {}%", findings.percent_done));
  int y = area.y + 1;
  if (!review) {
    draw_paragraph(canvas, {area.x, y, area.width, area.bottom() - y}, "Working them out...",
                   {look.quiet});
    return;
  }
  const auto& points = review->turning_points;
  const auto next = std::ranges::lower_bound(points, ply, {}, &engine::TurningPoint::ply);
  const int count = static_cast<int>(points.size());
  const int room = (area.height - 1) / 2;
  const int first =
      std::clamp(static_cast<int>(next - points.begin()) - room / 2, 0, std::max(0, count - room));
  for (const auto& point : std::span(points).subspan(static_cast<std::size_t>(first))) {
    const auto lines = turning_point_lines(point, area.width);
    if (y + std::ssize(lines) > area.bottom()) return;
    for (const std::string& line : lines) {
      canvas.write({area.x, y++}, proto::padded(proto::shortened(line, area.width), area.width),
                   {.foreground = look.discs[point.seat].text, .reverse = point.ply == ply});
    }
  }
  // Half of this sentence could mislead, so it needs room for all of its lines.
  constexpr int summary_lines = 4;
  if (points.empty() || area.bottom() - y >= summary_lines) {
    draw_paragraph(canvas, {area.x, y, area.width, area.bottom() - y},
                   std::string(engine::summary(*review)), {look.quiet});
  }
}

std::string place_in_game(const proto::Record& record, const ReviewScene& scene) {
  if (scene.tried.empty()) return fmt::format("Move {} of {}", scene.ply, record.moves.size());
  return fmt::format("Variation from move {}", scene.ply + 1);
}

void draw_review_sidebar(Canvas& canvas, Rect area, const proto::Record& record,
                         const Findings* findings, const proto::State& state,
                         const ReviewScene& scene) {
  const Look& look = canvas.look();
  const int gap = area.height >= 18 ? 1 : 0;
  const std::string place = record.room.empty() ? "local" : record.room;
  int y = draw_title(canvas, area, fmt::format("{} · game {}", place, record.game),
                     proto::settings_text(record)) +
          gap;
  for (const Seat seat : both_seats) {
    const Style own{.foreground = look.discs[seat].text, .background = look.panel, .bold = true};
    const auto& player = record.players[seat];
    const std::string rating = player && player->rating ? ' ' + proto::rating_text(*player) : "";
    const int width = area.width - proto::text_width(rating);
    const auto text = fmt::format("{} {} {}", state.turn == seat ? "▌" : " ", disc_symbol(seat),
                                  proto::name_of(record.players, seat));
    canvas.write({area.x, y++}, proto::padded(proto::shortened(text, width), width) + rating, own);
  }
  y += gap;
  y = draw_paragraph(canvas, {area.x, y, area.width, 2}, place_in_game(record, scene),
                     {.foreground = scene.tried.empty() ? look.text : look.accent, .bold = true});
  y += gap;
  const Rect rest{area.x, y, area.width, area.bottom() - y};
  if (findings != nullptr) return draw_turning_points(canvas, rest, *findings, scene.ply);
  draw_paragraph(canvas, rest, "The game goes on. Analysis is for after it.", {look.quiet});
}

StatusMessage next_move_status(const proto::Record& record, const Findings* findings, int ply) {
  if (ply == std::ssize(record.moves))
    return {record.result ? proto::ratings_text(record) : no_more_moves_text(record)};
  const std::string name = proto::name_of(record.players, dropper_at(record, ply));
  const int column = record.moves[static_cast<std::size_t>(ply)];
  if (is_given(record, ply)) return {fmt::format("Next, the opening gives column {}.", column + 1)};
  if (ply == 0 && record.details.swapped) {
    return {fmt::format("Next, {} plays column {}, and {} swaps to take that piece.", name,
                        column + 1, proto::name_of(record.players, record.first))};
  }
  if (findings != nullptr && findings->review) {
    const auto& points = findings->review->turning_points;
    const auto point = std::ranges::find(points, ply, &engine::TurningPoint::ply);
    if (point != points.end()) {
      return {fmt::format("{}'s {}.", name, engine::describe(*point)), true};
    }
  }
  return {fmt::format("Next, {} plays column {}.", name, column + 1)};
}

StatusMessage review_status(const proto::Record& record, const Findings* findings,
                            const ReviewScene& scene, const proto::State& state) {
  if (scene.offered_level) {
    return {fmt::format("Play {} against the computer: press its level, or Enter for {}.",
                        letter(mover_at(record, state.ply)), *scene.offered_level)};
  }
  if (!scene.digits.empty()) return {"Column " + scene.digits + ": Enter tries it"};
  if (!scene.status.text.empty()) return scene.status;
  if (scene.tried.empty()) return next_move_status(record, findings, scene.ply);
  std::string columns;
  for (const int column : scene.tried) columns += fmt::format(" {}", column + 1);
  const auto index = static_cast<std::size_t>(scene.ply);
  if (index == record.moves.size()) return {fmt::format("Trying{}.", columns)};
  return {fmt::format("Trying{} in place of the game's {}.", columns, record.moves[index] + 1)};
}

std::vector<KeyHint> review_key_line(const ReviewScene& scene) {
  if (scene.offered_level) {
    return {{"1-5", "level"}, enter_hint("play"), {"Esc", "cancel", Key{Key::Kind::escape}}};
  }
  if (!scene.tried.empty()) {
    return {letter_hint("g", "back to the game"),
            {"←", "undo", Key{Key::Kind::left}},
            {"→", "best", Key{Key::Kind::right}},
            {"1-9", "try"},
            letter_hint("c", "play on"),
            letter_hint("?", "help"),
            letter_hint("q", "close")};
  }
  return {{"←", "back", Key{Key::Kind::left}},
          {"→", "on", Key{Key::Kind::right}},
          letter_hint("n", "turning point"),
          letter_hint("t", "try again"),
          letter_hint("c", "play on"),
          {"1-9", "try"},
          {"Home", "start", Key{Key::Kind::home}},
          {"End", "end", Key{Key::Kind::end}},
          letter_hint("?", "help"),
          letter_hint("q", "close")};
}

}  // namespace

void draw_review(Canvas& canvas, const proto::Record& record, const Findings* findings,
                 const ReviewScene& scene) {
  const bool in_game = scene.tried.empty();
  const proto::State state = in_game ? state_at(record, scene.ply)
                                     : state_at(variation_of(record, scene.ply, scene.tried),
                                                scene.ply + static_cast<int>(scene.tried.size()));
  const Layout layout = lay_out(canvas.size(), record.shape, scene.focus);
  const auto position = static_cast<std::size_t>(scene.ply);
  BoardMarks marks;
  if (in_game && position < record.moves.size()) marks.column = record.moves[position];
  draw_board(canvas, layout, state, marks);
  if (state.result) {
    draw_banner(canvas, layout, state, "← steps back through the game");
  } else if (findings != nullptr) {
    draw_evaluations(canvas, layout,
                     in_game ? findings->evaluations[position] : findings->variation);
  }
  if (layout.sidebar.width > 0) {
    draw_review_sidebar(canvas, layout.sidebar, record, findings, state, scene);
  } else {
    canvas.write_centered(layout.header, 0, proto::players_text(record.players), {.bold = true});
    canvas.write_centered(layout.header, 1, place_in_game(record, scene), {});
  }
  draw_key_line(canvas, review_key_line(scene));
  draw_status(canvas, review_status(record, findings, scene, state));
  if (scene.help) draw_help(canvas, review_help);
}

}  // namespace connectn::client
