#pragma once

#include <deque>
#include <memory>

#include "client/platform/console/console.hpp"
#include "client/platform/console/line_splitter.hpp"
#include "client/platform/console/typed_line.hpp"
#include "client/platform/system/event_loop.hpp"

namespace connectn::client {

/// The program's standard streams. Input is read only as far as it is needed.
class StandardConsole final : public Console {
 public:
  explicit StandardConsole(EventLoop& loop);

  void say(std::string_view text) override;
  void complain(std::string_view text) override;
  void ring() override;
  bool interactive() const override { return interactive_; }
  std::optional<std::string> peek_line() const override;
  void drop_line() override { lines_.pop_front(); }
  bool input_ended() const override { return ended_ && lines_.empty(); }
  bool wait() override;
  bool wait_without_reading() override;
  bool interrupted() const override { return loop_.interruption().has_value(); }
  std::optional<std::string> read_secret(std::string_view prompt) override;

 private:
  void read_input();
  void add_line(std::optional<std::string> line);

  EventLoop& loop_;
  bool interactive_;
  bool reads_secret_ = false;
  /// Null unless both input and output are a terminal, and until input is first wanted.
  std::unique_ptr<TypedLine> typed_;
  LineSplitter piped_;
  std::deque<std::string> lines_;
  bool ended_ = false;
  Subscription reading_;
};

}  // namespace connectn::client
