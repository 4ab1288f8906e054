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

  /// A move, swap, resignation, abort, offer, claim or chat line.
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

  /// A server keeps its result, so a loss to its computer is undone in a local game.
  bool undoes_loss_locally() const { return view().invite && view().can_undo_loss(); }
  /// Makes that game, which starts before the player's last move.
  void request_retry(std::function<void(const Answer<LocalGame>&)> handler);

 private:
  GameSession& session_;
  HintFinder hints_;
  bool awaits_review_ = false;
};

}  // namespace connectn::client
