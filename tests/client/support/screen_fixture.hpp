#pragma once

#include "client/pages/stage.hpp"
#include "tests/client/support/room_fixture.hpp"

namespace connectn::client::test {

/// The full-screen client in a window of 80x24, without a terminal.
class StageFixture : public RoomFixture {
 protected:
  /// Types text, in which a newline is Enter and a tab is Tab.
  void type(std::string_view text) {
    stage.update();
    for (const char32_t character : from_utf8(text)) {
      if (character == U'\n' || character == U'\t') {
        stage.press({character == U'\n' ? Key::Kind::enter : Key::Kind::tab});
      } else {
        stage.press(Key::typed(character));
      }
      stage.update();
    }
  }

  void press(Key::Kind kind) {
    stage.update();
    stage.press({kind});
  }

  std::string screen() {
    stage.update();
    return text_of(stage.picture());
  }

  /// Lets background searches report until the screen shows `text`.
  void think_until(std::string_view text) {
    while (!screen().contains(text)) scheduler.run_next_posted();
  }

  Stage stage{services, {}, {}, {80, 24}};
};

}  // namespace connectn::client::test
