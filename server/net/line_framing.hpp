#pragma once

#include <array>

#include "proto/json/line_framer.hpp"
#include "proto/messages/bounds.hpp"
#include "server/core/ids.hpp"
#include "server/net/framing.hpp"

namespace connectn::server {

/// The game port's framing: one request a line.
class LineFraming final : public Framing {
 public:
  /// The address is for the log.
  explicit LineFraming(Address address) : address_(std::move(address)) {}

  std::span<char> begin_read() override;
  void end_read(std::size_t size) override;
  void end_input() override { input_ = Input::ended; }
  std::expected<std::string_view, Stop> next() override;

 private:
  enum class Input : std::uint8_t { idle, reading, ended };

  void check_protocol(std::string_view first_bytes);

  Address address_;
  proto::LineFramer framer_{proto::Bounds::request_bytes};
  std::string_view unread_;
  Input input_ = Input::idle;
  bool has_read_ = false;
  bool spoke_tls_ = false;
  std::array<char, 512> buffer_;
};

}  // namespace connectn::server
