#pragma once

#include <array>
#include <string>

#include "server/net/framing.hpp"

namespace connectn::server {

/// A WebSocket's framing: one request in each message, which may take several reads.
class MessageFraming final : public Framing {
 public:
  std::span<char> begin_read() override;
  void end_read(Received received) override;
  void end_input() override { input_ = Input::ended; }
  std::expected<std::string_view, Stop> next() override;

 private:
  enum class Input : std::uint8_t { idle, reading, received, ended };

  Input input_ = Input::idle;
  Received received_;
  /// The message so far, if one read did not bring all of it.
  std::string partial_;
  std::array<char, 512> buffer_;
};

}  // namespace connectn::server
