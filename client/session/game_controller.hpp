#pragma once

#include <vector>

#include "client/session/game_session.hpp"
#include "client/session/hint_finder.hpp"

namespace connectn::client {

/// What a player can do in a game, in the same way from every front end. Whatever cannot be done
/// comes back as a notice among the session's events.
class GameController {
 public:
  GameController(Scheduler& scheduler, GameSession& session)
      : session_(session), hints_(scheduler, session) {}

  const SessionView& view() const { return session_.view(); }
  std::vector<SessionEvent> take_events() { return session_.take_events(); }

  /// A move, resignation, abort, offer, claim or chat line.
  void act(const proto::Request& action) { session_.act(action); }
  /// False if no offer awaits this player.
  bool answer_offer(bool accept);
  void leave() { session_.leave(); }

  HintFinder& hints() { return hints_; }
  const HintFinder& hints() const { return hints_; }

  /// Fetches the finished game for analysis. `handler` gets it, or why it cannot be had, and may
  /// be called at once.
  void request_review(GameSession::RecordHandler handler);
  bool awaits_review() const { return awaits_review_; }

 private:
  GameSession& session_;
  HintFinder hints_;
  bool awaits_review_ = false;
};

}  // namespace connectn::client
