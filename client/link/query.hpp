#pragma once

#include <expected>
#include <optional>
#include <string>

#include "client/link/conversation.hpp"

namespace connectn::client {

/// The reply that was hoped for, or a sentence on what came in its place.
template <typename Reply>
using Answer = std::expected<Reply, std::string>;

template <typename Reply>
Answer<Reply> answer_in(const proto::Message& message) {
  if (const auto* reply = std::get_if<Reply>(&message)) return *reply;
  if (const auto* error = std::get_if<proto::Error>(&message)) {
    return std::unexpected(error->message);
  }
  return std::unexpected(std::string(unfitting_answer));
}

/// Whether the same request may well succeed in a moment.
inline bool is_temporary(const proto::Error& error) {
  using enum proto::ErrorCode;
  return error.code == unavailable || error.code == rate_limited || error.code == server_full;
}

/// One question that needs no seat, on a connection of its own.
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
        [this](const std::string& why) { finish(std::unexpected(why)); });
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  /// Nothing until it has come.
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
