#include "client/tui/terminal/full_screen.hpp"

#include <csignal>
#include <iostream>

#include "client/platform/process.hpp"
#include "client/tui/pages/page_stack.hpp"
#include "client/tui/terminal/curses_screen.hpp"

namespace connectn::client {
namespace {

/// A click means what was under it in the picture that the player saw.
void pass_on_input(CursesScreen& screen, PageStack& stack, const Canvas& seen) {
  while (const auto input = screen.read()) {
    const auto* click = std::get_if<Point>(&*input);
    const auto key = click != nullptr ? seen.target_at(*click) : std::get<Key>(*input);
    if (key) stack.press(*key);
  }
}

void run_pages(EventLoop& loop, CursesScreen& screen, PageStack& stack) {
  Subscription keys_awaited;
  for (stack.update(); !stack.is_empty() && !loop.interruption() && !terminal_is_gone();
       stack.update()) {
    stack.resize(screen.measure());
    const Canvas picture = stack.picture();
    screen.paint(picture);
    screen.take_mouse(stack.top().wants_mouse());
    const Effects effects = std::exchange(stack.effects(), {});
    if (effects.bell) screen.ring();
    if (!effects.copied.empty()) screen.copy_to_clipboard(effects.copied);

    const auto next_frame = stack.top().next_frame();
    if (!keys_awaited)
      keys_awaited = loop.when_readable(StandardStream::input, [&] { keys_awaited.reset(); });
    loop.wait(next_frame);
    pass_on_input(screen, stack, picture);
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
  screen = CursesScreen::open();
  if (!screen) return std::nullopt;

  PageStack stack(services, menu, flags, screen->capabilities(), screen->measure());
  stack.open(activity);
  run_pages(loop, *screen, stack);
  screen.reset();

  const Remark exit_message = stack.exit_message();
  if (!exit_message.text.empty())
    (exit_message.is_error ? std::cerr : std::cout) << exit_message.text << '\n';
  return exit_message.is_error ? exit_failure : exit_success;
}

}  // namespace connectn::client
