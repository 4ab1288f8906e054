#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/game/hint_finder.hpp"
#include "client/game/local_session.hpp"
#include "client/tui/pages/page_stack.hpp"
#include "client/tui/pictures/game_scene.hpp"

namespace connectn::client {

/// Playing or watching a game. game_page.cpp handles the session's events, and game_keys.cpp
/// handles the player's keys.
class GamePage final : public Page {
 public:
  GamePage(PageStack& stack, std::unique_ptr<GameSession> session);
  /// A practice game. `introduction` is shown on the status line.
  GamePage(PageStack& stack, const LocalGame& practice, std::string_view introduction);

  void update() override;
  void press(const Key& key) override;
  bool takes_text() const override { return scene_.is_in<game_mode::Chat>(); }
  bool paste(const Paste& pasted) override;
  KeyUse use_of(const Key& key) const override;
  void note_stray_text() override;
  void draw(Canvas& canvas) const override;
  std::optional<Millis> next_frame() const override;
  bool wants_mouse() const override {
    return !view().is(Status::waiting) && !scene_.is_in<game_mode::Handover>();
  }
  std::string exit_text() const override;
  bool follows_games() const override {
    return may_have_other_games_ && view().waits_without_player();
  }
  void revealed(const StatusMessage& status) override { show_status(status); }
  bool alerted(const proto::Alert& alert) override;

 private:
  const SessionView& view() const { return session_->view(); }

  void follow(const proto::State& state);
  /// Call this while `seen_` is still the state before.
  void show_new_revision(const proto::State& state);
  void follow(const proto::Chat& chat);
  void follow(const Notice& notice);
  void follow(const SessionClosed& closed);
  void log(LogEntry entry);
  void show_status(StatusMessage status);

  /// There is one of these for each `GameMode`.
  void press_in(const game_mode::Board& board, const Key& key);
  void press_in(game_mode::Chat& chat, const Key& key);
  void press_in(game_mode::Question& question, const Key& key);
  void press_in(const game_mode::Help& help, const Key& key);
  void press_in(const game_mode::QrCode& code, const Key& key);
  void press_in(const game_mode::Handover& handover, const Key& key);
  bool press_on_board(const Key& key);
  bool press_while_waiting(char32_t letter);
  void press_letter(char32_t letter);
  KeyUse use_on_board(const Key& key) const;
  /// What the letter asks before it acts, if it does.
  std::optional<game_mode::Question> question_for(char32_t letter) const;
  std::optional<game_mode::Question> leaving_question() const;
  /// Why there is no chat just now; empty if there is.
  std::string_view objection_to_chat() const;
  void open_chat();
  void copy(const std::string& text);
  void type_digit(char32_t digit);
  void drop_piece();
  void answer_offer(bool accept);
  void leave();
  void go_to_next_game();
  void challenge_for_rematch();
  void hand_over_seat();
  void take_back();
  void start_review();

  PageStack& stack_;
  std::unique_ptr<GameSession> session_;
  HintFinder hints_;
  GameScene scene_;
  /// The state that was last followed.
  std::optional<proto::State> seen_;
  std::optional<TimePoint> dropped_at_;
  /// A key that may have been meant to choose a column was not understood, so the next Enter asks
  /// before it drops a piece.
  bool aim_in_doubt_ = false;
  bool may_have_other_games_ = false;
  Subscription status_fades_;
  /// An analysis or a practice game, shown in place of this game, which goes on being followed.
  std::unique_ptr<Page> overlay_;
};

}  // namespace connectn::client
