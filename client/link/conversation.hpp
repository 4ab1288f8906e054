#pragma once

#include <cstdint>
#include <expected>
#include <functional>
#include <string>

#include "client/link/server_link.hpp"

namespace connectn::client {

/// The reply that was hoped for, or why it did not come.
template <typename Reply>
using Answer = std::expected<Reply, ServerError>;

/// Requests that need no seat, such as `list`, on a link of their own that does not reconnect.
/// Any of its callbacks may destroy the conversation.
class Conversation final : private ServerLink::Listener {
 public:
  enum class LogInAs : std::uint8_t { saved_player, guest };
  using ReadyHandler = std::function<void(const Login&)>;
  using FailureHandler = std::function<void(const ServerError&)>;

  /// Nothing follows a call of `on_failure`.
  Conversation(const Services& services, const proto::Server& server, ReadyHandler on_ready,
               FailureHandler on_failure, LogInAs log_in_as = LogInAs::saved_player);

  /// May be called only after `on_ready`. Any reply goes to `on_reply`, even an error.
  void ask(const proto::Request& request, MessageHandler on_reply);

  /// Like `ask`, but the conversation fails on any reply other than a `Reply`.
  template <typename Reply>
  void expect(const proto::Request& request, std::function<void(const Reply&)> on_reply) {
    ask(request, [this, on_reply = std::move(on_reply)](const proto::Message& message) {
      if (const auto* reply = std::get_if<Reply>(&message)) return on_reply(*reply);
      fail_because_of(message);
    });
  }

  /// Hangs up, and tells `on_failure` what this reply means.
  void fail_because_of(const proto::Message& reply);

  /// Tells the server's address, id and welcome.
  const ServerLink& link() const { return link_; }

 private:
  void link_ready() override;
  void link_failed(const ServerError& error) override;
  bool wants_saved_key() const override { return log_in_as_ == LogInAs::saved_player; }
  bool wants_to_reconnect() const override { return false; }

  ReadyHandler on_ready_;
  FailureHandler on_failure_;
  LogInAs log_in_as_;
  ServerLink link_;
};

}  // namespace connectn::client
