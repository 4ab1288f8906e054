#include "client/tui/pictures/trainer_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "client/tui/pictures/board_picture.hpp"
#include "client/tui/pictures/game_picture.hpp"

namespace connectn::client {
namespace {

constexpr auto trainer_help = std::to_array<KeyHint>({
    {"← → h l", "Choose a column; Home and End jump"},
    {"Enter Space", "Drop your piece there"},
    {"4 Enter", "Drop it in column 4; a click works too"},
    {"Enter r", "After a wrong move, take it back"},
    {"← →", "Step through a refutation or a solution"},
    {"s", "Show the solution; that counts as a miss"},
    {"n", "Go on to the next; skipping costs nothing"},
    {"c", "Copy the command that shares a puzzle"},
    {"↑ ↓ PgUp PgDn", "Scroll a large board"},
    {"q Esc", "Back"},
});

std::vector<KeyHint> trainer_keys(const Trainer& trainer) {
  std::vector<KeyHint> keys;
  if (trainer.is_done()) {
    keys = {enter_hint("next"), {"←→", "step"}};
  } else if (trainer.phase() == Trainer::Phase::refuted) {
    keys = {enter_hint("try again"), {"←→", "step"}};
  } else {
    keys = {{"←→", "aim"}, enter_hint("drop")};
  }
  if (!trainer.is_done()) {
    keys.insert(keys.end(), {letter_hint("s", "solution"), letter_hint("n", "next")});
  }
  if (trainer.current_puzzle() != nullptr) keys.push_back(letter_hint("c", "share"));
  keys.insert(keys.end(), {letter_hint("?", "help"), letter_hint("q", "quit")});
  return keys;
}

/// The words above the board; none while the user's piece hovers there.
StyledText trainer_banner(const Look& look, Trainer::Phase phase) {
  const auto bright = [&](Color color) { return Style{color, look.background, true, true}; };
  switch (phase) {
    case Trainer::Phase::refuted: return {"Wrong. Enter tries again", bright(look.bad)};
    case Trainer::Phase::solved: return {"Solved! Enter goes on", bright(look.good)};
    case Trainer::Phase::revealed: return {"The solution. Enter goes on", bright(look.accent)};
    case Trainer::Phase::judging: return {"Thinking...", {look.quiet}};
    default: return {};
  }
}

/// The task, and what has been said of the latest move. If only one fits, it is the latter.
void draw_trainer_sentences(Canvas& canvas, Rect area, const Trainer& trainer) {
  const Look& look = canvas.look();
  const std::string task = trainer.is_done() ? "" : trainer.task();
  const std::string& comment = trainer.comment();
  const auto height_of = [&](const std::string& text) {
    return std::ssize(proto::wrapped(text, area.width));
  };
  int y = area.y;
  if (!task.empty() && (comment.empty() || height_of(task) + height_of(comment) < area.height)) {
    y = draw_paragraph(canvas, area, task, {}) + 1;
  }
  const Color color = trainer.phase() == Trainer::Phase::refuted ? look.bad : look.good;
  draw_paragraph(canvas, {area.x, y, area.width, area.bottom() - y}, comment, {color});
}

void draw_exercise(Canvas& canvas, const Trainer& trainer, const TrainerScene& scene) {
  const Look& look = canvas.look();
  const Exercise& exercise = trainer.exercise();
  const Size window = trainer_board_window(canvas.size(), exercise.shape);
  const Layout layout = game_layout(window, exercise.shape, scene.board);
  BoardMarks marks{.fallen = scene.board.fallen};
  if (trainer.phase() == Trainer::Phase::asking) {
    marks.column = scene.board.column;
    marks.hovering = exercise.seat();
    marks.ready = scene.ply == std::ssize(trainer.line());
  }
  draw_board(canvas, layout, trainer.state_after(scene.ply), marks);
  if (const auto [text, style] = trainer_banner(look, trainer.phase()); !text.empty()) {
    const Rect line{layout.lane.x, layout.lane.bottom() - std::min(2, layout.lane.height),
                    layout.lane.width, 1};
    canvas.fill(line, style);
    canvas.write_centered(line, 0, text, style);
  }

  const Style heading{.foreground = look.accent, .bold = true};
  const std::string mover = fmt::format("{} You are {} · {} in a row", disc_symbol(exercise.seat()),
                                        letter(exercise.seat()), exercise.shape.n);
  const Style own{.foreground = look.discs[exercise.seat()].text, .bold = true};
  if (layout.sidebar.width == 0) {
    canvas.write_centered(layout.header, 0, exercise.title, heading);
    canvas.write_centered(layout.header, 1, mover, own);
    const int y = layout.grid.bottom() + 1;
    return draw_trainer_sentences(canvas, {1, y, window.width - 2, canvas.size().height - 1 - y},
                                  trainer);
  }
  const Rect side = layout.sidebar;
  const auto from = [&](int y) { return Rect{side.x, y, side.width, layout.prompt.y - y}; };
  int y = draw_paragraph(canvas, from(side.y), exercise.title, heading);
  y = draw_paragraph(canvas, from(y), mover, own);
  draw_trainer_sentences(canvas, from(y + 1), trainer);
}

}  // namespace

Size trainer_board_window(Size window, const Shape& shape) {
  constexpr int lines_for_sentences = 8;
  if (lay_out(window, shape, {}).sidebar.width > 0) return window;
  return {window.width, std::max(smallest_window.height, window.height - lines_for_sentences)};
}

void draw_trainer(Canvas& canvas, const Trainer& trainer, const TrainerScene& scene) {
  if (trainer.phase() == Trainer::Phase::preparing || trainer.phase() == Trainer::Phase::ended) {
    const Size window = canvas.size();
    std::string waiting = trainer.waiting_text();
    if (const auto percent = trainer.percent_done()) waiting += fmt::format(" {}%", *percent);
    draw_paragraph(canvas, {1, window.height / 2 - 1, window.width - 2, 3}, waiting, {}, true);
    draw_key_line(canvas, {letter_hint("q", "quit")});
  } else {
    draw_exercise(canvas, trainer, scene);
    draw_key_line(canvas, trainer_keys(trainer));
  }
  const GameScene& board = scene.board;
  draw_status(canvas, board.digits.empty()
                          ? board.status
                          : StatusMessage{"Column " + board.digits + ": Enter drops it"});
  if (board.is_in<game_mode::Help>()) draw_help(canvas, trainer_help);
}

}  // namespace connectn::client
