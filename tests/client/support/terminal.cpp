#include "tests/client/support/terminal.hpp"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <termios.h>
#include <vterm.h>

#include <array>
#include <csignal>
#include <stdexcept>

namespace connectn::test {
namespace {

constexpr std::string_view status_prompt = "<status ";

int note_mode(VTermProp property, VTermValue* value, void* user) {
  auto& modes = *static_cast<Terminal::Modes*>(user);
  if (property == VTERM_PROP_CURSORVISIBLE) modes.cursor_visible = value->boolean != 0;
  if (property == VTERM_PROP_ALTSCREEN) modes.alternate_screen = value->boolean != 0;
  if (property == VTERM_PROP_MOUSE) modes.mouse = value->number != VTERM_PROP_MOUSE_NONE;
  return 1;
}

constexpr VTermScreenCallbacks mode_callbacks{.settermprop = note_mode};

}  // namespace

Terminal::Terminal() : emulator_(vterm_new(24, 80)) {
  vterm_set_utf8(emulator_, 1);
  VTermScreen* screen = vterm_obtain_screen(emulator_);
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_set_callbacks(screen, &mode_callbacks, &modes_);
  vterm_screen_reset(screen, 1);
  vterm_output_set_callback(
      emulator_,
      [](const char* bytes, std::size_t size, void* self) {
        static_cast<Terminal*>(self)->type({bytes, size});
      },
      this);

  // xterm's description sets two mouse modes in one code, of which libvterm reads only the first.
  const std::string home = "HOME=" + home_.path().string();
  const std::array environment{
      home.c_str(),  "PATH=" CONNECTN_BIN_DIR, "TERM=screen-256color",           "LANG=C.UTF-8",
      "LOGNAME=ada", "PS1=<status $?> ",       static_cast<const char*>(nullptr)};
  winsize size{24, 80};
  int master = -1;
  shell_ = checked(forkpty(&master, nullptr, nullptr, &size), "forkpty");
  if (shell_ == 0) {
    // A test run in the background inherits these as ignored.
    for (const int number : {SIGINT, SIGHUP, SIGTSTP}) std::signal(number, SIG_DFL);
    // Unlike bash, dash leaves the terminal as a program left it.
    execle("/bin/dash", "dash", "-i", nullptr, environment.data());
    _exit(127);
  }
  master_ = Descriptor(master);
  wait_for_status();
}

Terminal::~Terminal() {
  if (const pid_t job = tcgetpgrp(master_.get()); job > 0) kill(-job, SIGKILL);
  kill(shell_, SIGKILL);
  waitpid(shell_, nullptr, 0);
  vterm_free(emulator_);
}

void Terminal::run(const std::string& command) {
  command_start_ = written_.size();
  type(command + '\n');
}

void Terminal::type(std::string_view keys) {
  checked(write(master_.get(), keys.data(), keys.size()), "write");
}

void Terminal::click(int row, int column) {
  vterm_mouse_move(emulator_, row, column, VTERM_MOD_NONE);
  vterm_mouse_button(emulator_, 1, true, VTERM_MOD_NONE);
  vterm_mouse_button(emulator_, 1, false, VTERM_MOD_NONE);
}

void Terminal::resize(int rows, int columns) {
  vterm_set_size(emulator_, rows, columns);
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
  checked(ioctl(master_.get(), TIOCSWINSZ, &size), "resize");
}

void Terminal::signal(int number) {
  const pid_t job = tcgetpgrp(master_.get());
  if (job <= 0 || job == shell_) throw std::runtime_error("No command is running.");
  checked(kill(job, number), "kill");
}

void Terminal::wait_for(std::string_view text) {
  wait_until([&] { return screen().contains(text); });
}

void Terminal::wait_until(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + default_patience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline)
      throw std::runtime_error("Waited in vain at:\n" + screen());
    pollfd output{.fd = master_.get(), .events = POLLIN};
    if (poll(&output, 1, 100) != 1) continue;
    std::array<char, 65536> bytes{};
    const auto size =
        static_cast<std::size_t>(checked(read(master_.get(), bytes.data(), bytes.size()), "read"));
    written_.append(bytes.data(), size);
    vterm_input_write(emulator_, bytes.data(), size);
  }
}

int Terminal::wait_for_status() {
  const auto prompt = [&] { return written_.find(status_prompt, command_start_); };
  wait_until([&] { return written_.find("> ", prompt()) != std::string::npos; });
  return std::stoi(written_.substr(prompt() + status_prompt.size()));
}

std::string Terminal::screen() const {
  VTermRect all{};
  vterm_get_size(emulator_, &all.end_row, &all.end_col);
  std::string text(
      static_cast<std::size_t>(all.end_row) * static_cast<std::size_t>(all.end_col + 1) * 24, '\0');
  text.resize(vterm_screen_get_text(vterm_obtain_screen(emulator_), text.data(), text.size(), all));
  return text;
}

bool Terminal::is_restored() const {
  termios settings{};
  checked(tcgetattr(master_.get(), &settings), "tcgetattr");
  constexpr tcflag_t usual = ECHO | ICANON | ISIG;
  return (settings.c_lflag & usual) == usual && modes_.cursor_visible && !modes_.alternate_screen &&
         !modes_.mouse;
}

}  // namespace connectn::test
