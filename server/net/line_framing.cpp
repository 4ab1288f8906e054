#include "server/net/line_framing.hpp"

#include <utility>

namespace connectn::server {
namespace {

/// Such as `POST /path HTTP/1.1`. Any web page can make a browser send one, with requests as its
/// body.
bool is_http_request_line(std::string_view line) {
  return !line.starts_with('{') && line.substr(line.rfind(' ') + 1).starts_with("HTTP/");
}

}  // namespace

std::span<char> LineFraming::begin_read() {
  if (std::exchange(input_, Input::reading) == Input::reading) return {};
  unread_ = {};
  return buffer_;
}

void LineFraming::end_read(Received received) {
  input_ = Input::idle;
  unread_ = {buffer_.data(), received.size};
  if (!std::exchange(has_read_, true)) spoke_tls_ = unread_.starts_with("\x16\x03");
}

std::expected<std::string_view, Framing::Stop> LineFraming::next() {
  if (spoke_tls_) return std::unexpected(Stop::spoke_tls);
  if (input_ == Input::reading) return std::unexpected(Stop::awaits_input);
  if (const auto line = input_ == Input::ended ? framer_.finish() : framer_.next_line(unread_)) {
    if (!std::exchange(has_had_line_, true) && is_http_request_line(*line))
      return std::unexpected(Stop::spoke_http);
    return *line;
  }
  if (framer_.overflowed()) return std::unexpected(Stop::too_long);
  return std::unexpected(input_ == Input::ended ? Stop::input_ended : Stop::needs_input);
}

}  // namespace connectn::server
