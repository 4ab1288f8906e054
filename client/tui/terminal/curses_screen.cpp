#include "client/tui/terminal/curses_screen.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <string>
#include <vector>

#include "client/platform/system/tty.hpp"
#include "client/tui/terminal/terminal_type.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace connectn::client {
namespace {

void send_sequence(const std::string& sequence) {
  std::fputs(sequence.c_str(), stdout);
  std::fflush(stdout);
}

Capabilities find_capabilities() {
  const char* no_color_wish = std::getenv("NO_COLOR");
  const bool colored =
      (no_color_wish == nullptr || *no_color_wish == '\0') && has_colors() && start_color() == OK;
  if (colored) use_default_colors();
  // A direct-colour terminal takes numbers above 7 as red, green and blue, not as a palette.
  const int palette = COLORS == 256 ? 256 : std::min(COLORS, 8);
  const bool console = std::string_view(termname()).starts_with("linux");
  return {colored && palette >= 8 ? palette : 0, locale_is_utf8(), console};
}

void paint_cell(Point at, const CanvasCell& source, bool colored) {
  const std::u32string& code_points = source.glyph.code_points;
  std::wstring text(code_points.begin(), code_points.end());
  // Where the C library thinks otherwise of a width, the rest of the line would slip.
  const bool agreed = wcswidth(text.c_str(), text.size()) == source.glyph.width;
  if (!agreed) text = L"?";
  int pair =
      colored ? std::max(0, alloc_pair(source.style.foreground, source.style.background)) : 0;
  const attr_t attributes =
      (source.style.bold ? A_BOLD : 0) | (source.style.reverse ? A_REVERSE : 0);
  cchar_t cell{};
  setcchar(&cell, text.c_str(), attributes, 0, &pair);
  wmove(stdscr, at.y, at.x);
  for (int left = agreed ? 1 : source.glyph.width; left > 0; --left) wadd_wch(stdscr, &cell);
}

}  // namespace

std::expected<std::unique_ptr<CursesScreen>, std::string> CursesScreen::open() {
  const auto type = full_screen_terminal_type();
  if (!type) return std::unexpected(type.error());
  SCREEN* terminal = newterm(type->c_str(), stdout, stdin);
  if (terminal == nullptr) return std::unexpected("The terminal could not be set up");
  return std::make_unique<CursesScreen>(terminal);
}

CursesScreen::CursesScreen(screen* terminal)
    : terminal_(terminal), capabilities_(find_capabilities()) {
  cbreak();
  noecho();
  typeahead(-1);
}

CursesScreen::~CursesScreen() {
  // Keys meant for the game must not reach the shell.
  flushinp();
  release();
  delscreen(terminal_);
}

Size CursesScreen::measure() {
  if (const auto size = window_size(); size && is_term_resized(size->rows, size->columns)) {
    resize_term(size->rows, size->columns);
    clearok(curscr, true);
  }
  return {COLS, LINES};
}

void CursesScreen::paint(const Canvas& canvas) {
  werase(stdscr);
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const CanvasCell& source = canvas.at({x, y});
      if (source.glyph.width > 0) paint_cell({x, y}, source, capabilities_.colors > 0);
    }
  }
  if (!canvas.caret) curs_set(0);
  if (canvas.caret) wmove(stdscr, canvas.caret->y, canvas.caret->x);
  wrefresh(stdscr);
  if (canvas.caret) curs_set(1);
  bracket_pastes(true);
}

void CursesScreen::forget_picture() { clearok(curscr, true); }

void CursesScreen::bracket_pastes(bool wanted) {
  if (std::exchange(brackets_pastes_, wanted) != wanted)
    send_sequence(wanted ? "\x1B[?2004h" : "\x1B[?2004l");
}

void CursesScreen::take_mouse(bool wanted) {
  if (std::exchange(has_mouse_, wanted) == wanted) return;
  constexpr mmask_t buttons =
      BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED;
  mousemask(wanted ? buttons : 0, nullptr);
}

void CursesScreen::ring() { beep(); }

void CursesScreen::set_title(const std::string& title) {
  if (title == title_ || !takes_window_title(termname())) return;
  // The user's title is kept on the terminal's stack. One that has no stack is left with no title,
  // which is better than a count that is no longer true.
  if (title_.empty()) send_sequence("\x1B[22;2t");
  send_sequence("\x1B]2;" + title + '\a');
  if (title.empty()) send_sequence("\x1B[23;2t");
  title_ = title;
}

void CursesScreen::copy_to_clipboard(std::string_view text) {
  const std::vector<unsigned char> bytes(text.begin(), text.end());
  std::vector<unsigned char> base64(text.size() * 4 / 3 + 5);
  const int size = EVP_EncodeBlock(base64.data(), bytes.data(), static_cast<int>(bytes.size()));
  send_sequence("\x1B]52;c;" + std::string(base64.begin(), base64.begin() + size) + '\a');
}

void CursesScreen::release() {
  bracket_pastes(false);
  set_title("");
  if (!isendwin()) endwin();
}

}  // namespace connectn::client
