#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include "client/platform/console/key.hpp"
#include "common/game/time.hpp"

namespace connectn::client {

/// What a key would do on a page, as far as a `WordFilter` needs to know.
struct KeyUse {
  enum class Kind : std::uint8_t {
    /// It goes into a field.
    text,
    /// It acts at once, unless it is inside a word: Enter, an arrow, or a letter that only asks.
    at_once,
    /// The same, but it may begin a word, as `h` and the digits may.
    may_begin_word,
    /// It is a command only if it turns out to stand alone.
    command,
    /// It is no command, so it proves that a word is being typed.
    none,
  };

  Kind kind = Kind::at_once;
  /// For a `command`, any text that changes when its meaning does, such as the offer that `y` would
  /// accept. A command that has waited is carried out only if it still means the same.
  std::string meaning;

  bool operator==(const KeyUse&) const = default;
};

/// The use of a key while a question awaits y or n.
KeyUse use_in_question(const Key& key, const std::string& question);

/// Tells commands from words that are typed with no field open, such as a chat line without `t`.
/// The `d` of "ready" must not offer a draw, and nor must the `d` of "done", so a letter waits to
/// see whether another follows.
class WordFilter {
 public:
  /// Longer than the time between the letters of a word, also for one who types with one finger.
  static constexpr Millis letter_gap{1'000};
  /// Once a word has been recognized, this much of a pause ends it.
  static constexpr Millis word_gap{1'500};

  /// A letter that has waited, and how often it was pressed in a row.
  struct Command {
    Key key;
    KeyUse use;
    int presses = 1;
  };

  /// What to do about a key. The `command` comes first.
  struct Verdict {
    std::optional<Command> command;
    bool passes = false;
    bool is_in_word = false;
  };

  Verdict take(const Key& key, const KeyUse& use, TimePoint now);

  /// The waiting command, once nothing has followed it.
  std::optional<Command> take_due(TimePoint now);

  /// When to call `take_due`, if a command waits.
  std::optional<TimePoint> deadline() const;

  /// Whether a character that comes now would go on with a word.
  bool is_word_open(TimePoint now) const { return waiting_ || now < word_until_; }

  /// Text has come that was no command, such as a burst of letters.
  void note_word(TimePoint now);

  /// A click has shown that no word is being typed. Returns the command that was waiting.
  std::optional<Command> end_word();

 private:
  Verdict take_character(const Key& key, const KeyUse& use, TimePoint now);

  std::optional<Command> waiting_;
  /// Until this time, a command's letter follows another character, and so makes a word.
  TimePoint run_until_;
  /// Until this time, every character belongs to a word.
  TimePoint word_until_;
};

}  // namespace connectn::client
