#pragma once

#include <memory>
#include <vector>

#include "client/link/login.hpp"
#include "client/link/reconnector.hpp"
#include "client/link/services.hpp"
#include "client/room/guest_name.hpp"
#include "client/room/seat_keeper.hpp"
#include "client/room/server_game.hpp"

namespace connectn::client {

/// A game on a server. Once in the room, it reconnects for as long as it takes, unless another
/// client has taken the seat or the host has sent this one away.
class RemoteSession final : public ServerGame {
 public:
  RemoteSession(const Services& services, const Entry& entry)
      : RemoteSession(services, with_default_name(entry, services.profile)) {}

  void leave() override;

 private:
  RemoteSession(const Services& services, const NamedEntry& named);

  void connect();
  void greeted();
  void logged_in(const Login& login);
  void enter();
  void entry_refused(const proto::Error& error);
  void entry_answered(const proto::Message& reply);
  void admitted(const proto::Joined& joined);
  void try_other_way(const std::expected<void, std::string>& other_way);
  void dismissed(const proto::Bye& bye);
  void on_event(const proto::Message& event);
  void receive_state(const proto::State& state) override;
  void link_failed(const Failure& failure);
  void drop_link();
  void reconnect_later(const std::string& why);
  void close(bool failed, std::string text);
  void pass_on_remarks();

  Services services_;
  SeatKeeper seat_keeper_;
  bool name_needs_private_room_;
  std::unique_ptr<Link> link_;
  /// The request for the seat is on its way.
  bool entering_ = false;
  /// Until when each such request that was given up on may yet reach the server.
  std::vector<TimePoint> abandoned_entries_;
  /// Why the player is a guest though a key is saved. It is said on entering, or on failing to.
  std::string login_warning_;
  Reconnector reconnector_;
  Subscription leave_deadline_;
};

}  // namespace connectn::client
