#pragma once

#include <optional>
#include <utility>

#include "client/link/conversation.hpp"

namespace connectn::client {

/// A conversation of one request, which hangs up after the reply.
template <typename Reply>
class Query {
 public:
  Query(const Services& services, const proto::Server& server, const proto::Request& request) {
    conversation_.emplace(
        services, server,
        [this, request](const Login& login) {
          login_ = login;
          conversation_->expect<Reply>(request, [this](const Reply& reply) { finish(reply); });
        },
        [this](const ServerError& error) { finish(std::unexpected(error)); });
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  /// Nothing until the server has replied or the connection has failed.
  const std::optional<Answer<Reply>>& answer() const { return answer_; }
  const Login& login() const { return login_; }

 private:
  void finish(Answer<Reply> answer) {
    answer_ = std::move(answer);
    conversation_.reset();
  }

  std::optional<Answer<Reply>> answer_;
  Login login_;
  std::optional<Conversation> conversation_;
};

}  // namespace connectn::client
