#pragma once

#include <memory>
#include <optional>

#include "client/session/game_session.hpp"
#include "client/session/link.hpp"
#include "client/session/seat_keeper.hpp"
#include "client/session/services.hpp"

namespace connectn::client {

/// A game on a server. Once in the room, it reconnects for as long as it takes, unless another
/// client has taken the seat. Every action carries the revision that the player saw, so sending
/// one again can never do it twice.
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
  void entry_answered(const proto::Message& reply);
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
  RecordHandler record_handler_;
  std::string last_failure_;
  Millis backoff_ = first_retry;
  Subscription retry_;
  bool leaving_ = false;
};

}  // namespace connectn::client
