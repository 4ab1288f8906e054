#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "client/game/game_controller.hpp"
#include "client/plain/plain_page.hpp"
#include "client/platform/console/console.hpp"
#include "client/review/game_review.hpp"
#include "proto/text/commentary.hpp"
#include "proto/text/typed_words.hpp"

namespace connectn::client {

/// A game in lines of text. A person's lines are dealt with at once; a script's wait until the
/// game needs one.
class PlainGame final : public PlainPage {
 public:
  PlainGame(Scheduler& scheduler, GameSession& session, Console& console, bool bell);
  /// A practice game, with a session of its own.
  PlainGame(Scheduler& scheduler, const LocalGame& practice, Console& console, bool wants_board);

  /// It then reads nothing, asks for nothing, and ends with the game.
  void leave_moves_to_engine() { engine_plays_ = true; }

  std::optional<int> step() override;

  /// A script leaves as soon as its last line is confirmed, and fails if a line is refused, as it
  /// does in a slow game.
  void stop_with_input() { stops_with_input_ = true; }

  /// Steps and waits until it is all over.
  int play();

 private:
  void report(const SessionEvent& event);
  void report_state(const proto::State& state);
  void report_thoughts();
  void announce_claim(const SessionView& view);
  bool is_person_typing() const { return console_.interactive() && !engine_plays_; }
  bool ends_with_game() const { return engine_plays_ || game_.view().tournament; }
  bool takes_input() const;
  void input_ran_out();
  void obey(std::string_view line);
  void act(const proto::Request& request);
  void read_out(const proto::TypedWords& typed);
  /// A session fetches one record at a time.
  bool awaits_record() const { return awaits_moves_ || game_.awaits_review(); }
  void answer_offer(bool accept);
  void start_review();
  void start_replay();
  void start_retry();
  /// False while another page has the console.
  bool step_overlay();
  void quit(int status);

  Scheduler& scheduler_;
  std::unique_ptr<GameSession> own_session_;
  GameSession& session_;
  GameController game_;
  Console& console_;
  bool bell_ = false;
  bool engine_plays_ = false;
  bool wants_board_ = true;
  bool awaits_moves_ = false;
  /// The state that was last spoken of.
  std::optional<proto::State> told_;
  /// Lines read along with the state that brought the turn were typed out of turn.
  bool turn_was_shown_ = false;
  std::optional<int> status_;
  bool leaving_ = false;
  bool has_moved_ = false;
  bool stops_with_input_ = false;
  /// Chat lines that have not come back yet, which a script must not end before.
  int chats_in_flight_ = 0;
  Subscription claim_reminder_;
  bool claim_announced_ = false;
  proto::Record reviewed_;
  std::unique_ptr<GameReview> review_;
  /// A replay or practice game, during which this game goes on being followed.
  std::unique_ptr<PlainPage> overlay_;
};

}  // namespace connectn::client
