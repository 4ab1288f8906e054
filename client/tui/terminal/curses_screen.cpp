#include "client/tui/terminal/curses_screen.hpp"

#include <openssl/evp.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cwchar>
#include <string>
#include <vector>

#include "client/platform/tty.hpp"
#include "client/tui/terminal/terminal_type.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace connectn::client {
namespace {

constexpr int escape_delay_ms = 50;
constexpr wint_t control_l = 12;

Capabilities find_capabilities() {
  const char* no_color_wish = std::getenv("NO_COLOR");
  const bool colored =
      (no_color_wish == nullptr || *no_color_wish == '\0') && has_colors() && start_color() == OK;
  if (colored) use_default_colors();
  // A direct-colour terminal takes numbers above 7 as red, green and blue, not as a palette.
  const int palette = COLORS == 256 ? 256 : std::min(COLORS, 8);
  return {colored && palette >= 8 ? palette : 0, locale_is_utf8()};
}

/// The press and release of a quick tap come as one key, with the release on top.
std::optional<Input> mouse_input() {
  std::optional<Input> input;
  for (MEVENT event{}; getmouse(&event) == OK;) {
    if ((event.bstate & BUTTON1_PRESSED) != 0) input = Point{event.x, event.y};
    if ((event.bstate & BUTTON4_PRESSED) != 0) input = Key{Key::Kind::up};
    if ((event.bstate & BUTTON5_PRESSED) != 0) input = Key{Key::Kind::down};
  }
  return input;
}

std::optional<Input> special_input(wint_t code) {
  switch (code) {
    case KEY_LEFT: return Key{Key::Kind::left};
    case KEY_RIGHT: return Key{Key::Kind::right};
    case KEY_UP: return Key{Key::Kind::up};
    case KEY_DOWN: return Key{Key::Kind::down};
    case KEY_HOME: return Key{Key::Kind::home};
    case KEY_END: return Key{Key::Kind::end};
    case KEY_PPAGE: return Key{Key::Kind::page_up};
    case KEY_NPAGE: return Key{Key::Kind::page_down};
    case KEY_BACKSPACE: return Key{Key::Kind::backspace};
    case KEY_DC: return Key{Key::Kind::erase};
    case KEY_BTAB: return Key{Key::Kind::back_tab};
    case KEY_ENTER: return Key{Key::Kind::enter};
    case KEY_MOUSE: return mouse_input();
    default: return std::nullopt;
  }
}

/// Escape by itself; or the start of a sequence that ncurses does not know, whose letters and
/// digits must not be taken for commands.
std::optional<Input> escape_input() {
  int next = wgetch(stdscr);
  if (next != '[' && next != 'O') {
    if (next != ERR) ungetch(next);
    return Key{Key::Kind::escape};
  }
  do {
    next = wgetch(stdscr);
  } while (next >= ' ' && next < '@');
  return std::nullopt;
}

std::optional<Input> character_input(wint_t character) {
  switch (character) {
    case L'\n':
    case L'\r': return Key{Key::Kind::enter};
    case L'\t': return Key{Key::Kind::tab};
    case L'\b':
    case L'\x7F': return Key{Key::Kind::backspace};
    case L'\x1B': return escape_input();
    case control_l: clearok(curscr, true); return std::nullopt;
    default: return Key::typed(character);
  }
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

std::unique_ptr<CursesScreen> CursesScreen::open() {
  const char* type = full_screen_terminal_type();
  SCREEN* terminal = type != nullptr ? newterm(type, stdout, stdin) : nullptr;
  return terminal != nullptr ? std::make_unique<CursesScreen>(terminal) : nullptr;
}

CursesScreen::CursesScreen(screen* terminal)
    : terminal_(terminal), capabilities_(find_capabilities()) {
  cbreak();
  noecho();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  typeahead(-1);
  set_escdelay(escape_delay_ms);
  mouseinterval(0);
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
}

std::optional<Input> CursesScreen::read() {
  wint_t code = 0;
  for (int kind = 0; (kind = wget_wch(stdscr, &code)) != ERR;) {
    const auto input = kind == KEY_CODE_YES ? special_input(code) : character_input(code);
    if (input) return input;
  }
  return std::nullopt;
}

void CursesScreen::take_mouse(bool wanted) {
  if (std::exchange(has_mouse_, wanted) == wanted) return;
  constexpr mmask_t buttons =
      BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED;
  mousemask(wanted ? buttons : 0, nullptr);
}

void CursesScreen::ring() { beep(); }

void CursesScreen::copy_to_clipboard(std::string_view text) {
  const std::vector<unsigned char> bytes(text.begin(), text.end());
  std::vector<unsigned char> base64(text.size() * 4 / 3 + 5);
  const int size = EVP_EncodeBlock(base64.data(), bytes.data(), static_cast<int>(bytes.size()));
  const std::string sequence =
      "\x1B]52;c;" + std::string(base64.begin(), base64.begin() + size) + '\a';
  std::fputs(sequence.c_str(), stdout);
  std::fflush(stdout);
}

void CursesScreen::release() {
  if (!isendwin()) endwin();
}

}  // namespace connectn::client
