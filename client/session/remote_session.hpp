#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "client/session/chat_log.hpp"
#include "client/session/game_session.hpp"
#include "client/session/link.hpp"
#include "client/session/login.hpp"
#include "client/session/seat_keeper.hpp"
#include "client/session/services.hpp"

namespace connectn::client {

/// A game on a server. Once in the room, it reconnects for as long as it takes, unless another
/// client has taken the seat or the host has sent this one away. Every action carries the revision
/// that the player saw, so sending one again can never do it twice.
class RemoteSession final : public GameSession {
 public:
  static constexpr Millis first_retry{250};
  static constexpr Millis slowest_retry{5'000};

  RemoteSession(const Services& services, const Entry& entry);

  void leave() override;
  void fetch_record(RecordHandler handler) override;

 private:
  void perform(const proto::Request& action) override;

  void connect();
  void logged_in(const Login& login);
  void enter();
  void entry_refused(const proto::Error& error);
  void entry_answered(const proto::Message& reply);
  void admitted(const proto::Joined& joined);
  void try_other_way(const std::expected<void, std::string>& other_way);
  void dismissed(const proto::Bye& bye);
  void receive_chat(const proto::Chat& chat);
  void on_event(const proto::Message& event);
  void receive_state(const proto::State& state);
  void send_pending();
  void action_answered(const proto::Message& reply);
  void link_failed(const Failure& failure);
  void drop_link();
  void reconnect_later(const std::string& why);
  void close(bool failed, std::string text);
  void pass_on_remarks();

  Services services_;
  SeatKeeper seat_keeper_;
  std::unique_ptr<Link> link_;
  /// The action that awaits its answer. It outlives the link that it was sent on.
  std::optional<proto::Request> pending_;
  bool told_of_delay_ = false;
  int unanswered_chats_ = 0;
  ChatLog chat_log_;
  /// From `joined`, until the state that follows it.
  std::vector<proto::Chat> chat_history_;
  /// The request for the seat is on its way.
  bool entering_ = false;
  /// Until when each such request that was given up on may yet reach the server.
  std::vector<TimePoint> abandoned_entries_;
  RecordHandler record_handler_;
  std::string last_failure_;
  /// Why the player is a guest though a key is saved. It is said on entering, or on failing to.
  std::string login_warning_;
  Millis backoff_ = first_retry;
  Subscription retry_;
  bool leaving_ = false;
};

}  // namespace connectn::client
