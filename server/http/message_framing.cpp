#include "server/http/message_framing.hpp"

#include <utility>

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::server {

std::span<char> MessageFraming::begin_read() {
  if (std::exchange(input_, Input::reading) == Input::reading) return {};
  // An idle connection should not keep the memory of its longest message.
  if (received_.end != Received::End::none) std::string().swap(partial_);
  return buffer_;
}

void MessageFraming::end_read(Received received) {
  input_ = Input::received;
  received_ = received;
}

std::expected<std::string_view, Framing::Stop> MessageFraming::next() {
  if (input_ == Input::reading) return std::unexpected(Stop::awaits_input);
  if (input_ == Input::ended) return std::unexpected(Stop::input_ended);
  if (std::exchange(input_, Input::idle) == Input::idle) return std::unexpected(Stop::needs_input);

  std::string_view message(buffer_.data(), received_.size);
  const bool is_whole = received_.end != Received::End::none;
  if (!is_whole || !partial_.empty()) message = partial_.append(message);
  if (message.size() > proto::Bounds::request_bytes) return std::unexpected(Stop::too_long);
  if (received_.end == Received::End::of_binary_message) return std::unexpected(Stop::sent_binary);
  if (!is_whole || proto::trimmed(message).empty()) return std::unexpected(Stop::needs_input);
  return message;
}

}  // namespace connectn::server
