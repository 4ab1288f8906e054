#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>

#include "client/game/hint_finder.hpp"
#include "client/game/local_session.hpp"
#include "client/ladder/alert_watch.hpp"
#include "client/plain/pages/plain_aftermath.hpp"
#include "client/plain/pages/plain_page.hpp"
#include "client/plain/tasks/waiting.hpp"
#include "client/platform/console/console.hpp"
#include "proto/text/commentary.hpp"
#include "proto/text/typed_words.hpp"

namespace connectn::client {

/// At the menu and in a slow game, this opens the next game that waits for the user.
inline constexpr std::string_view next_game_word = "next";

/// A game in lines of text. A person's lines are dealt with at once, and a script's lines wait
/// until the game needs one.
class PlainGame final : public PlainPage {
 public:
  /// How long the user stays in the game.
  enum class Stay : std::uint8_t {
    whole_game,
    /// As in `connectn resume CODE`: a script leaves as soon as its last line is confirmed, and
    /// fails if a line is refused. In a slow game, every script behaves so.
    until_input_ends,
    /// An engine makes the moves. The page reads no input, asks for none, and ends with the game.
    watching_engine,
  };

  struct Options {
    Stay stay = Stay::whole_game;
    bool bell = false;
    /// Whether the board is printed after each move. `board off` and `board on` change it.
    bool wants_board = true;
    /// Follows the user's other games. It is called only in a game that can wait while they play
    /// another.
    std::function<const AlertWatch&()> other_games;
  };

  PlainGame(Scheduler& scheduler, GameSession& session, Console& console, Options options);
  /// A practice game, with a session of its own.
  PlainGame(Scheduler& scheduler, const LocalGame& practice, Console& console, bool wants_board);

  std::optional<int> step() override;
  /// How the page ended. May be called once `step` has returned a status.
  Attempt result() const { return std::get<Finished>(phase_).result; }
  /// Steps and waits until the page ends.
  Attempt play();
  /// The game that the user has left this one for, if any.
  const std::optional<GameSummary>& next_game() const { return next_game_; }

 private:
  struct Playing {};
  /// The user has typed `leave`, and the session has yet to close.
  struct Leaving {};
  struct Finished {
    Attempt result;
  };
  using Phase = std::variant<Playing, Leaving, Finished>;

  /// The opponent is away, and this timer will say when the win can be claimed.
  struct ClaimAwaited {
    Subscription timer;
  };
  struct ClaimAnnounced {};
  using ClaimReminder = std::variant<std::monostate, ClaimAwaited, ClaimAnnounced>;

  bool is_finished() const { return std::holds_alternative<Finished>(phase_); }
  bool engine_plays() const { return options_.stay == Stay::watching_engine; }
  bool is_person_typing() const { return console_.interactive() && !engine_plays(); }
  bool ends_with_game() const { return engine_plays() || game_.view().tournament; }
  bool stops_with_input() const;

  void report(const SessionEvent& event);
  void report_notice(const Notice& notice);
  void report_state(const proto::State& state);
  void announce_claim(const SessionView& view);
  void announce_other_games();
  bool may_go_to_other_game() const;
  void go_to_next_game();
  /// Returns false while a page of the aftermath has the console.
  bool step_aftermath();

  bool takes_input() const;
  void input_ran_out();
  /// Unless `turn_was_shown`, the line was read along with the state that brought the turn, and so
  /// was typed out of turn.
  void obey(std::string_view line, bool turn_was_shown);
  void act(const proto::Request& request, bool turn_was_shown);
  void read_out(const proto::TypedWords& typed);
  void hand_over_seat();
  void answer_offer(const proto::TypedWords& typed);
  void quit(int status);

  Scheduler& scheduler_;
  std::unique_ptr<GameSession> own_session_;
  GameSession& game_;
  HintFinder hints_;
  Console& console_;
  Options options_;
  Phase phase_;
  PlainAftermath aftermath_;
  ClaimReminder claim_reminder_;
  /// The state that was last described to the user.
  std::optional<proto::State> told_;
  bool has_moved_ = false;
  /// How many other games waited when the user was last told.
  std::size_t told_other_games_ = 0;
  std::optional<GameSummary> next_game_;
  /// How many chat lines and handovers the server has yet to confirm. A script waits for them.
  int requests_in_flight_ = 0;
};

}  // namespace connectn::client
