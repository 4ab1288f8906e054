#pragma once

#include <functional>
#include <vector>

#include "client/game/game_session.hpp"
#include "client/game/hint_finder.hpp"
#include "client/game/local_session.hpp"

namespace connectn::client {

/// What a player can do in a game, in the same way from every front end. Whatever cannot be done
/// comes back as a notice among the session's events.
class GameController {
 public:
  GameController(Scheduler& scheduler, GameSession& session)
      : session_(session), hints_(scheduler, session) {}

  const SessionView& view() const { return session_.view(); }
  std::vector<SessionEvent> take_events() { return session_.take_events(); }

  /// Takes a move, swap, resignation, abort, offer, claim or chat line.
  void act(const proto::Request& action) { session_.act(action); }
  /// Accepts or declines the opponent's offer. False if there is none.
  bool answer_offer(bool accept);
  void leave() { session_.leave(); }

  HintFinder& hints() { return hints_; }
  const HintFinder& hints() const { return hints_; }

  /// Fetches the moves so far. `handler` may be called at once. A session fetches one record at a
  /// time, so this and the two requests below do nothing while `awaits_record`.
  void request_record(GameSession::RecordHandler handler);
  bool awaits_record() const { return awaits_record_; }
  /// Fetches the record for an analysis, which is refused until the game is over.
  void request_review(GameSession::RecordHandler handler);

  /// Whether `undo` should start a local game. A server never changes a result, so that is how a
  /// loss to the server's computer is undone.
  bool undoes_loss_locally() const { return view().invite && view().can_undo_loss(); }
  /// Sets up that local game, which starts just before the player's last move.
  void request_retry(std::function<void(const PracticeGame&)> handler);

 private:
  GameSession& session_;
  HintFinder hints_;
  bool awaits_record_ = false;
};

}  // namespace connectn::client
