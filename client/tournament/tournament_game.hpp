#pragma once

#include <functional>
#include <string>

#include "client/room/server_game.hpp"

namespace connectn::client {

/// One of an entrant's games. The game has no link of its own, and is played over its
/// `TournamentSession`'s.
class TournamentGame final : public ServerGame {
 public:
  TournamentGame(Scheduler& scheduler, const proto::Invite& tournament,
                 const proto::Paired& pairing, std::string token,
                 std::function<void()> on_destroyed);
  ~TournamentGame() override { on_destroyed_(); }

  /// The game goes on without the player, and the entry is kept.
  void leave() override;

  /// Whether the game has a result, or its room has closed.
  bool has_ended() const { return closed_ || view_.is(Status::over); }

  // The rest is for the TournamentSession.

  /// Takes the seat on a link that has entered the tournament, unless the game has ended.
  void resume(ServerLink& link);
  void link_lost();
  void receive(const proto::Message& event);
  void pass_on(std::string news) { tell(std::move(news)); }

 private:
  void resume_answered(ServerLink& link, const proto::Message& reply);
  void close(std::string text);

  std::string token_;
  std::function<void()> on_destroyed_;
  /// Expires when the answer to `resume` is no longer wanted.
  Subscription resuming_;
  bool closed_ = false;
};

}  // namespace connectn::client
