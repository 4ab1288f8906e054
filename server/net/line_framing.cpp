#include "server/net/line_framing.hpp"

#include <utility>

#include "server/service/log.hpp"

namespace connectn::server {

std::span<char> LineFraming::begin_read() {
  if (std::exchange(input_, Input::reading) == Input::reading) return {};
  unread_ = {};
  return buffer_;
}

void LineFraming::end_read(std::size_t size) {
  input_ = Input::idle;
  unread_ = {buffer_.data(), size};
  if (!std::exchange(has_read_, true)) check_protocol(unread_);
}

std::expected<std::string_view, Framing::Stop> LineFraming::next() {
  if (spoke_tls_) return std::unexpected(Stop::spoke_tls);
  if (input_ == Input::reading) return std::unexpected(Stop::awaits_input);
  if (const auto line = input_ == Input::ended ? framer_.finish() : framer_.next_line(unread_)) {
    return *line;
  }
  if (framer_.overflowed()) return std::unexpected(Stop::too_long);
  return std::unexpected(input_ == Input::ended ? Stop::input_ended : Stop::needs_input);
}

void LineFraming::check_protocol(std::string_view first_bytes) {
  spoke_tls_ = first_bytes.starts_with("\x16\x03");
  if (spoke_tls_) {
    log::rate_limited(log::Level::info, "{} spoke TLS to the plain port.", address_);
  } else if (first_bytes.contains(" HTTP/1.")) {
    log::rate_limited(log::Level::info,
                      "{} spoke HTTP; is it a browser? This port is for connectn.", address_);
  }
}

}  // namespace connectn::server
