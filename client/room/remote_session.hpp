#pragma once

#include <string>
#include <vector>

#include "client/link/server_link.hpp"
#include "client/room/entry.hpp"
#include "client/room/seat_keeper.hpp"
#include "client/room/server_game.hpp"
#include "client/saved/seat_file.hpp"

namespace connectn::client {

/// A game on a server, over a link of its own. Once in the room, the session reconnects for as long
/// as it takes, unless another client has taken the seat or the host has sent this client away.
class RemoteSession final : public ServerGame, private ServerLink::Listener {
 public:
  RemoteSession(const Services& services, const Entry& entry);

  void leave() override;

 private:
  void link_ready() override;
  void link_received(const proto::Message& event) override;
  void link_interrupted(const std::optional<std::string>& notice) override;
  void link_failed(const ServerError& error) override;
  bool wants_saved_key() const override { return true; }
  bool wants_to_reconnect() const override { return !leaving_ && keeper_.may_have_seat(); }

  void find_own_room();
  void ask_for_seat();
  void admitted(const proto::Joined& joined);
  void seat_refused(const proto::Message& reply);
  void refuse_unless_challenged(const std::string& room, const proto::Error& error);
  void dial_or_close(const SeatKeeper::NextTry& next,
                     const std::optional<PasswordNeeded>& password_needed = {});
  void replaced();
  void close_as_replaced();
  void look_for_other_matches();
  Belongings seat_belongings() const override;
  void receive_state(const proto::State& state) override;
  void show_challenge_with_expiry(const proto::State& state);
  void close(SessionClosed closed);
  Notify notifier() {
    return [this](std::string text) { tell(std::move(text)); };
  }

  ServerLink link_;
  SeatFile file_;
  SeatKeeper keeper_;
  /// The room of a `join` whose name is to be sent only if that room is private; otherwise empty.
  std::string room_to_check_for_privacy_;
  bool awaits_seat_ = false;
  /// A state does not say when a challenge expires, so each connection asks that once.
  bool has_asked_for_expiry_ = false;
  /// The challenge's state, which is kept back until that answer comes or a newer state does.
  std::optional<proto::State> held_state_;
  /// A request for the seat that was given up on may yet reach the server, and take the seat from
  /// the present connection. For each such request, this has the time until which it may.
  std::vector<TimePoint> abandoned_requests_;
  Subscription leave_deadline_;
  /// What the player has last been told of others who wait for a match.
  std::string others_waiting_;
  Subscription next_look_;
};

}  // namespace connectn::client
