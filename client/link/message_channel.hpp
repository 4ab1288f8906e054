#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "client/platform/network/network.hpp"
#include "client/platform/system/scheduler.hpp"
#include "proto/json/line_framer.hpp"
#include "proto/messages/message.hpp"
#include "proto/messages/request.hpp"

namespace connectn::client {

/// One connection to a server, in the protocol's terms: requests go out, and their replies and
/// events come back. It pings a silent server, and gives up on one that stays silent.
/// Its callbacks may destroy it.
class Link {
 public:
  static constexpr Millis ping_after{5'000};
  static constexpr Millis give_up_after{12'000};
  static constexpr Millis longest_own_silence{30'000};

  using MessageHandler = std::function<void(const proto::Message&)>;
  using FailureHandler = std::function<void(const Failure&)>;

  /// The first event is the `welcome`.
  Link(Scheduler& scheduler, Network& network, const proto::Server& server, MessageHandler on_event,
       FailureHandler on_failure);

  /// May be called at once. If the link fails first, there is no reply.
  void ask(const proto::Request& request, MessageHandler on_reply);

  /// Has the server drop this connection if it falls silent, and keeps it from doing so. A tunnel
  /// would otherwise keep a dead player connected.
  void keep_alive();

  /// Whether a Connect-N server has answered at all.
  bool welcomed() const { return welcome_.has_value(); }
  /// These two may be called only once `welcomed`.
  const proto::Welcome& welcome() const { return *welcome_; }
  const std::string& server_id() const { return *welcome_->server_id; }
  bool has_feature(std::string_view feature) const;

 private:
  void receive(std::string_view bytes);
  void read_line(std::string_view line);
  void read_greeting(const proto::Message& message);
  void ping();
  void watch_for_silence();
  void fail(const Failure& failure);

  Scheduler& scheduler_;
  MessageHandler on_event_;
  FailureHandler on_failure_;
  proto::LineFramer framer_;
  std::map<std::int64_t, MessageHandler> unanswered_;
  std::int64_t last_id_ = 0;
  bool tls_;
  bool heard_ = false;
  std::optional<proto::Welcome> welcome_;
  Subscription silence_;
  Subscription prompt_;
  /// Set by `keep_alive`.
  Subscription heartbeat_;
  /// Expires when the link fails or is destroyed.
  Subscription alive_ = std::make_shared<bool>();
  std::unique_ptr<Connection> connection_;
};

}  // namespace connectn::client
