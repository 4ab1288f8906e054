#pragma once

#include <functional>
#include <optional>
#include <string>
#include "client/link/login.hpp"
#include "client/link/services.hpp"

namespace connectn::client {

/// Questions that need no seat, on a connection of their own that logs in first. It does not
/// reconnect. Its callbacks may destroy it.
class Conversation {
 public:
  using ReadyHandler = std::function<void(const Login&)>;
  using FailureHandler = std::function<void(const std::string& why)>;

  /// Nothing follows a call of `on_failure`. Whoever brings a key of their own has it not log in.
  Conversation(const Services& services, proto::Server server, ReadyHandler on_ready,
               FailureHandler on_failure, bool logs_in = true);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;

  /// Only once it is ready. Any reply is passed on.
  void ask(const proto::Request& request, Link::MessageHandler on_reply);

  /// The same, but any other reply than a `Reply` is a failure.
  template <typename Reply>
  void expect(const proto::Request& request, std::function<void(const Reply&)> on_reply) {
    ask(request, [this, on_reply = std::move(on_reply)](const proto::Message& message) {
      if (const auto* reply = std::get_if<Reply>(&message)) return on_reply(*reply);
      refused(message);
    });
  }

  std::optional<std::string> lacks_feature_for(const proto::Request& request) const {
    return missing_feature(*link_, server_, request);
  }

  /// Fails, because of this reply.
  void refused(const proto::Message& reply);

  const proto::Server& server() const { return server_; }
  const proto::Welcome& welcome() const { return link_->welcome(); }
  /// Nothing until a server has answered. It is still known after a failure.
  const std::optional<std::string>& server_id() const { return server_id_; }

 private:
  void on_event(const proto::Message& event);
  void fail(const std::string& why);

  Credentials& credentials_;
  proto::Server server_;
  ReadyHandler on_ready_;
  FailureHandler on_failure_;
  bool logs_in_;
  std::optional<std::string> server_id_;
  std::optional<Link> link_;
};

inline constexpr std::string_view unfitting_answer =
    "The server's answer does not fit the question.";

}  // namespace connectn::client
