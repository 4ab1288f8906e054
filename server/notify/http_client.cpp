#include "server/notify/http_client.hpp"

#include <boost/beast/core/flat_static_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <sstream>

namespace connectn::server::notify {
namespace {

namespace http = boost::beast::http;
using AnswerParser = http::response_parser<http::string_body>;

/// The most that is read of an answer's header, and again of its body.
constexpr std::uint32_t longest_part = 16 << 10;
using AnswerBuffer = boost::beast::flat_static_buffer<longest_part>;

std::string request_text(const ReceiverUrl& url, const std::string& json) {
  constexpr unsigned http_1_1 = 11;
  http::request<http::string_body> request(http::verb::post, url.target, http_1_1, json);
  request.set(http::field::host, url.server.authority());
  request.set(http::field::user_agent, "connectn-server/" CONNECTN_VERSION);
  request.set(http::field::content_type, "application/json");
  if (!url.authorization.empty()) request.set(http::field::authorization, url.authorization);
  request.prepare_payload();
  std::ostringstream text;
  text << request;
  return text.str();
}

/// Reads one message. After an error, the parser has what came before it.
TimedSocket::Error read_message(TimedSocket& socket, AnswerBuffer& buffer, AnswerParser& parser) {
  parser.header_limit(longest_part);
  parser.body_limit(longest_part);
  TimedSocket::Error error;
  while (!parser.is_done() && !error) {
    if (buffer.size() > 0) buffer.consume(parser.put(buffer.data(), error));
    if (parser.is_done() || (error && error != http::error::need_more)) break;
    if (!error && buffer.size() > 0) continue;
    const std::size_t room = buffer.max_size() - buffer.size();
    if (room == 0) return http::error::buffer_overflow;
    buffer.commit(socket.read_some(buffer.prepare(room), error));
  }
  return error;
}

}  // namespace

HttpClient::HttpClient(ReceiverUrl url, Millis timeout, const std::stop_token& stop)
    : url_(std::move(url)),
      timeout_(timeout),
      stop_(stop),
      lookup_(url_.server.host, url_.server.port),
      socket_(stop) {}

PostResult HttpClient::post(const std::string& json) {
  if (!socket_.is_open()) {
    if (const auto opened = open(); !opened) {
      hang_up();
      return std::unexpected(opened.error());
    }
  }
  return exchange(json);
}

std::expected<void, NoAnswer> HttpClient::open() {
  const auto endpoints = lookup_.find(timeout_, stop_);
  if (!endpoints) return std::unexpected(NoAnswer{NoAnswer::Step::lookup, endpoints.error()});

  TimedSocket::Error error = boost::asio::error::host_not_found;
  for (const auto& endpoint : *endpoints) {
    socket_.expire_after(timeout_);
    error = socket_.connect(endpoint);
    if (!error || stop_.stop_requested()) break;
  }
  if (error) return std::unexpected(NoAnswer{NoAnswer::Step::connection, error.message()});
  if (!url_.server.tls) return {};

  socket_.expire_after(timeout_);
  const auto secured = socket_.start_tls(url_.server.host);
  if (!secured) return std::unexpected(NoAnswer{NoAnswer::Step::handshake, secured.error()});
  return {};
}

PostResult HttpClient::exchange(const std::string& json) {
  socket_.expire_after(timeout_);
  TimedSocket::Error error = socket_.write(request_text(url_, json));
  AnswerBuffer buffer;
  while (!error) {
    AnswerParser parser;
    error = read_message(socket_, buffer, parser);
    // A header that announces too long a body is whole, but Beast does not count it as done.
    if (!parser.is_header_done() && error != http::error::body_limit) break;
    const auto& answer = parser.get();
    // An answer such as 100 Continue only precedes the real one.
    if (answer.result_int() / 100 == 1) continue;
    // The status says what became of the message, even if the body never ends.
    if (error || !parser.keep_alive() || buffer.size() > 0) hang_up();
    return HttpAnswer{answer.result_int(), std::string(answer[http::field::retry_after]),
                      answer.body()};
  }
  hang_up();
  return std::unexpected(NoAnswer{NoAnswer::Step::exchange, error.message()});
}

}  // namespace connectn::server::notify
