#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <expected>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "common/game/time.hpp"

namespace connectn::server::notify {

/// Finds a host's addresses, and can be given up on. The system's resolver cannot be interrupted,
/// and Asio's waits for it at exit, so each question is asked on a thread that nobody joins.
class NameLookup {
 public:
  /// The addresses, or the reason why there are none.
  using Result = std::expected<std::vector<boost::asio::ip::tcp::endpoint>, std::string>;

  NameLookup(std::string host, std::uint16_t port) : host_(std::move(host)), port_(port) {}

  /// If an earlier call was given up on, this one waits for that same question. So a resolver that
  /// hangs holds only one thread.
  Result find(Millis timeout, const std::stop_token& stop);

 private:
  struct Question;

  std::string host_;
  std::uint16_t port_;
  std::shared_ptr<Question> open_question_;
};

}  // namespace connectn::server::notify
