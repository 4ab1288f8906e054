#include "server/http/http_server.hpp"

#include <algorithm>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/http/message_framing.hpp"
#include "server/http/websocket_stream.hpp"
#include "server/net/listener.hpp"
#include "server/service/log.hpp"

namespace connectn::server {

namespace http = boost::beast::http;

/// One connection, for as long as it speaks HTTP. Every wait has a deadline.
class HttpServer::Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(HttpServer& server, ClientSocket socket, const asio::ip::address& peer)
      : server_(server),
        limits_(server.connections_.limits()),
        socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        peer_(peer),
        address_(limited_address(peer)) {}

  const Address& address() const { return address_; }

  void start() {
    allow(limits_.http_request);
    if (!socket_.needs_handshake()) return read_request();
    socket_.handshake([this, self = shared_from_this()](auto result, std::string_view /*reason*/) {
      if (result == ClientSocket::Handshake::done) return read_request();
      if (result != ClientSocket::Handshake::not_tls) return close();
      write(text_page(400, "This port speaks TLS. Begin the link with https://"), false);
    });
  }

  void close() {
    const auto self = shared_from_this();
    is_closed_ = true;
    socket_.close();
    deadline_.cancel();
    std::erase(server_.exchanges_, self);
  }

 private:
  /// A handler that does nothing once the exchange is closed, when the server may be gone.
  template <typename Step>
  auto then(Step step) {
    return [this, self = shared_from_this(), step](error_code error, std::size_t /*size*/ = 0) {
      if (!is_closed_) step(error);
    };
  }

  void allow(Millis time) {
    deadline_.expires_after(time);
    deadline_.async_wait(then([this](error_code cancelled) {
      if (!cancelled) close();
    }));
  }

  void read_request() {
    parser_.emplace().header_limit(limits_.http_header_bytes);
    http::async_read_header(
        socket_, buffer_, *parser_, then([this](error_code error) {
          if (!error) return respond();
          const bool is_malformed =
              error.category() == make_error_code(http::error::bad_method).category();
          if (!is_malformed || error == http::error::end_of_stream) return close();
          if (error == http::error::header_limit)
            return write(text_page(431, "The headers are too long."), false);
          if (error == http::error::body_limit)
            return write(text_page(413, "A request has no body here."), false);
          write(text_page(400, "That is not HTTP. This port is for browsers and links."), false);
        }));
  }

  PageResponse response_to(const HttpRequest& request) const {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
      PageResponse response = text_page(405, "Use GET.");
      response.headers.emplace_back("Allow", "GET, HEAD");
      return response;
    }
    if (!parser_->is_done()) return text_page(413, "A request has no body here.");
    const std::string_view target = request.target();
    if (!target.starts_with('/')) return text_page(400, "A path begins with a slash.");
    PageRequest page{.path = target.substr(0, target.find('?')),
                     .host = request[http::field::host],
                     .accept_encoding = request[http::field::accept_encoding],
                     .wants_websocket = boost::beast::websocket::is_upgrade(request),
                     .is_local = peer_.is_loopback() && forwarded_for().empty()};
    if (request.count(http::field::origin) > 0) page.origin = request[http::field::origin];
    return server_.routes_(page);
  }

  void respond() {
    const HttpRequest& request = parser_->get();
    PageResponse response = response_to(request);
    if (response.status == PageResponse::switching_protocols) return upgrade();
    if (response.status == 403) {
      log::rate_limited(log::Level::info, "Refused a WebSocket from {}: its Origin is {}.",
                        address_, std::string_view(request[http::field::origin]));
    }
    const bool keep_alive =
        request.keep_alive() && parser_->is_done() && !response.closes_connection;
    write(std::move(response), keep_alive, request.method() == http::verb::head);
  }

  std::string forwarded_for() const {
    std::string joined;
    const auto [first, last] = parser_->get().equal_range("X-Forwarded-For");
    for (auto header = first; header != last; ++header) {
      joined.append(joined.empty() ? "" : ",").append(header->value());
    }
    return joined;
  }

  void upgrade() {
    // A client must wait for the answer before it sends a frame.
    if (buffer_.size() > 0) return write(text_page(400, "Wait for the handshake to end."), false);
    const std::string client = server_.proxies_.client_of(peer_.to_string(), forwarded_for());
    auto stream = make_websocket_stream(std::move(socket_), parser_->release());
    close();
    server_.connections_.accept(limited_address(asio::ip::make_address(client)), std::move(stream),
                                std::make_unique<MessageFraming>());
  }

  void write(PageResponse page, bool keep_alive, bool header_only = false) {
    response_ = {};
    response_.result(page.status);
    for (const auto& [name, value] : page.headers) response_.set(name, value);
    response_.keep_alive(keep_alive);
    response_.content_length(page.body.size());
    if (!header_only) response_.body() = std::move(page.body);
    allow(limits_.http_response);
    http::async_write(socket_, response_, then([this, keep_alive](error_code error) {
                        response_ = {};
                        if (error) return close();
                        allow(keep_alive ? limits_.http_request : limits_.lingering);
                        if (keep_alive) return read_request();
                        socket_.end_output();
                        discard_input();
                      }));
  }

  /// Closing on unread input would reset the connection, and could cost the client the response.
  void discard_input() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(4096),
                            then([this](error_code error) { error ? close() : discard_input(); }));
  }

  HttpServer& server_;
  const Limits& limits_;
  ClientSocket socket_;
  asio::steady_timer deadline_;
  asio::ip::address peer_;
  Address address_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::string_body> response_;
  bool is_closed_ = false;
};

void HttpServer::accept(ClientSocket socket, const asio::ip::address& peer) {
  const Limits& limits = connections_.limits();
  const auto exchange = std::make_shared<Exchange>(*this, std::move(socket), peer);
  const auto is_same_address = [&](const auto& other) {
    return other->address() == exchange->address();
  };
  const auto from_there =
      static_cast<std::size_t>(std::ranges::count_if(exchanges_, is_same_address));
  if (from_there >= limits.http_connections_per_address && !proxies_.contains(peer.to_string())) {
    (*std::ranges::find_if(exchanges_, is_same_address))->close();
  } else if (exchanges_.size() >= most_connections_) {
    exchanges_.front()->close();
  }
  exchanges_.push_back(exchange);
  exchange->start();
}

void HttpServer::close_all() {
  while (!exchanges_.empty()) exchanges_.front()->close();
}

}  // namespace connectn::server
