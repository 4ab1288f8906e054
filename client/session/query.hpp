#pragma once

#include <expected>
#include <optional>
#include <string>

#include "client/session/link.hpp"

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
  return std::unexpected("The server's answer does not fit the question.");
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
  Query(Scheduler& scheduler, Network& network, const proto::Server& server,
        const proto::Request& request) {
    link_.emplace(
        scheduler, network, server, [](const proto::Message& /*event*/) {},
        [this, server](const Failure& failure) {
          finish(std::unexpected(describe(failure, server)));
        });
    link_->ask(request, [this](const proto::Message& reply) { finish(answer_in<Reply>(reply)); });
  }
  Query(const Query&) = delete;
  Query& operator=(const Query&) = delete;

  /// Nothing until it has come.
  const std::optional<Answer<Reply>>& answer() const { return answer_; }

 private:
  void finish(Answer<Reply> answer) {
    answer_ = std::move(answer);
    link_.reset();
  }

  std::optional<Answer<Reply>> answer_;
  std::optional<Link> link_;
};

}  // namespace connectn::client
