#include "client/terminal/full_screen.hpp"

#include <poll.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "client/pages/stage.hpp"
#include "client/terminal/curses_screen.hpp"

namespace connectn::client {
namespace {

bool terminal_is_gone() {
  pollfd input{.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, 0) == 1 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

/// A click means what was under it in the picture that the player saw.
void pass_on_input(CursesScreen& screen, Stage& stage, const Canvas& seen) {
  while (const auto input = screen.read()) {
    const auto* click = std::get_if<Point>(&*input);
    const auto key = click != nullptr ? seen.target_at(*click) : std::get<Key>(*input);
    if (key) stage.press(*key);
  }
}

void perform(EventLoop& loop, CursesScreen& screen, Stage& stage) {
  Ticket keys_awaited;
  for (stage.update(); !stage.is_empty() && !loop.interruption() && !terminal_is_gone();
       stage.update()) {
    stage.resize(screen.measure());
    const Canvas picture = stage.picture();
    screen.paint(picture);
    screen.take_mouse(stage.top().wants_mouse());
    const Effects effects = std::exchange(stage.effects(), {});
    if (effects.bell) screen.ring();
    if (!effects.copied.empty()) screen.copy_to_clipboard(effects.copied);

    const auto next_frame = stage.top().next_frame();
    if (!keys_awaited)
      keys_awaited = loop.when_readable(STDIN_FILENO, [&] { keys_awaited.reset(); });
    loop.wait(next_frame);
    pass_on_input(screen, stage, picture);
  }
}

}  // namespace

std::optional<int> run_full_screen(EventLoop& loop, const Services& services,
                                   const Switches& switches, const Activity& activity) {
  std::unique_ptr<CursesScreen> screen;
  // Caught before ncurses starts, which would otherwise handle them on whichever thread they hit.
  const Ticket resizes = loop.on_signal(SIGWINCH, [] {});
  const Ticket suspensions = loop.on_signal(SIGTSTP, [&] {
    screen->release();
    suspend_program();
  });
  screen = CursesScreen::open();
  if (!screen) return std::nullopt;

  Stage stage(services, switches, screen->abilities(), screen->measure());
  stage.open(activity);
  perform(loop, *screen, stage);
  screen.reset();

  const Remark farewell = stage.farewell();
  if (!farewell.text.empty())
    (farewell.is_trouble ? std::cerr : std::cout) << farewell.text << '\n';
  return farewell.is_trouble ? exit_failure : exit_success;
}

}  // namespace connectn::client
