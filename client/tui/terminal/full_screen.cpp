#include "client/tui/terminal/full_screen.hpp"

#include <algorithm>
#include <csignal>
#include <iostream>

#include "client/platform/system/process.hpp"
#include "client/tui/pages/page_stack.hpp"
#include "client/tui/terminal/curses_screen.hpp"
#include "client/tui/terminal/input_reader.hpp"

namespace connectn::client {
namespace {

constexpr char32_t control_l = 12;

/// A click means what was under it in the picture that the player saw.
void pass_on(const Input& input, CursesScreen& screen, PageStack& stack, const Canvas& seen) {
  if (const auto* paste = std::get_if<Paste>(&input)) return stack.paste(*paste);
  const auto* click = std::get_if<Click>(&input);
  const auto key = click != nullptr ? seen.target_at({click->x, click->y}) : std::get<Key>(input);
  if (key && key->is(control_l)) return screen.forget_picture();
  if (key) click != nullptr ? stack.click(*key) : stack.press(*key);
}

/// How long the loop may sleep: until the picture changes by itself, or until held keys are due.
std::optional<Millis> time_to_wait(const PageStack& stack, const InputReader& reader) {
  auto wait = stack.top().next_frame();
  for (const auto& deadline : {reader.deadline(), stack.key_deadline()}) {
    if (!deadline) continue;
    const Millis left = std::max(Millis(1), *deadline - stack.now());
    wait = std::min(left, wait.value_or(left));
  }
  return wait;
}

void explain_plain_mode(std::string_view reason) {
  const bool watched = is_terminal(StandardStream::input) || is_terminal(StandardStream::output);
  if (watched && is_terminal(StandardStream::error))
    std::cerr << reason << ", so this is plain mode.\n";
}

void run_pages(EventLoop& loop, CursesScreen& screen, PageStack& stack) {
  InputReader reader;
  Subscription keys_awaited;
  for (stack.update(); !stack.is_empty() && !loop.interruption() && !terminal_is_gone();
       stack.update()) {
    stack.resize(screen.measure());
    const Canvas picture = stack.picture();
    screen.paint(picture);
    screen.set_title(stack.title());
    screen.take_mouse(stack.top().wants_mouse());
    const TerminalRequests terminal_requests = std::exchange(stack.terminal_requests(), {});
    if (terminal_requests.bell) screen.ring();
    if (!terminal_requests.copied.empty()) screen.copy_to_clipboard(terminal_requests.copied);

    if (!keys_awaited)
      keys_awaited = loop.when_readable(StandardStream::input, [&] { keys_awaited.reset(); });
    loop.wait(time_to_wait(stack, reader));
    const std::string bytes = read_typed_bytes();
    for (const Input& input : reader.read(bytes, loop.now()))
      pass_on(input, screen, stack, picture);
  }
}

}  // namespace

std::optional<int> run_full_screen(EventLoop& loop, const Services& services, const Menu& menu,
                                   const GlobalFlags& flags, const Activity& activity) {
  std::unique_ptr<CursesScreen> screen;
  // Caught before ncurses starts, which would otherwise handle them on whichever thread they hit.
  const Subscription resizes = loop.on_signal(SIGWINCH, [] {});
  const Subscription suspensions = loop.on_signal(SIGTSTP, [&] {
    screen->release();
    suspend_program();
  });
  auto opened = CursesScreen::open();
  if (!opened) {
    explain_plain_mode(opened.error());
    return std::nullopt;
  }
  screen = *std::move(opened);

  PageStack stack(services, menu, flags, screen->capabilities(), screen->measure());
  stack.open(activity);
  run_pages(loop, *screen, stack);
  screen.reset();

  const StatusMessage exit_message = stack.exit_message();
  if (!exit_message.text.empty())
    (exit_message.is_error ? std::cerr : std::cout) << exit_message.text << '\n';
  return exit_message.is_error ? exit_failure : exit_success;
}

}  // namespace connectn::client
