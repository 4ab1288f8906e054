#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "client/platform/console.hpp"
#include "client/session/game_controller.hpp"
#include "client/session/game_review.hpp"

namespace connectn::client {

/// A game in lines of text. A person's lines are dealt with at once; a script's wait until the
/// game needs one.
class PlainGame {
 public:
  PlainGame(Scheduler& scheduler, GameSession& session, Console& console, bool bell);

  /// Catches up with the session and the input. Returns the exit status once it is all over.
  std::optional<int> step();

  /// Steps and waits until then.
  int play();

 private:
  void report(const SessionEvent& event);
  void report_state(const proto::State& state);
  void report_thoughts();
  void announce_claim(const SessionView& view);
  bool takes_input() const;
  void input_ran_out();
  void obey(std::string_view line);
  bool obey_game_word(const std::string& word, std::string_view rest);
  void play_column(std::string_view number);
  void answer_offer(bool accept);
  void start_review();
  void quit(int status);

  Scheduler& scheduler_;
  GameController game_;
  Console& console_;
  bool bell_;
  /// The state that was last spoken of.
  std::optional<proto::State> told_;
  /// Lines read along with the state that brought the turn were typed out of turn.
  bool turn_was_shown_ = false;
  std::optional<int> status_;
  bool leaving_ = false;
  /// Chat lines that have not come back yet, which a script must not end before.
  int chats_in_flight_ = 0;
  Subscription claim_reminder_;
  bool claim_announced_ = false;
  proto::Record reviewed_;
  std::unique_ptr<GameReview> review_;
};

}  // namespace connectn::client
