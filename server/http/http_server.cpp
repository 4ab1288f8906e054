#include "server/http/http_server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "proto/address/addresses.hpp"
#include "proto/address/invite.hpp"
#include "server/http/kept_text.hpp"
#include "server/http/message_framing.hpp"
#include "server/http/websocket_stream.hpp"
#include "server/net/listener.hpp"
#include "server/service/log.hpp"

namespace connectn::server {

namespace http = boost::beast::http;

namespace {

std::uint16_t own_port_of(ClientSocket& socket) {
  error_code ignored;
  return socket.tcp().local_endpoint(ignored).port();
}

}  // namespace

/// One connection, for as long as it speaks HTTP. Every wait has a deadline.
class HttpServer::Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(HttpServer& server, ClientSocket socket, const asio::ip::address& peer)
      : server_(server),
        limits_(server.connections_.limits()),
        socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        arrival_{peer, own_port_of(socket_), socket_.needs_handshake()},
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
    parser_->body_limit(most_kept_bytes);
    read_more();
  }

  void read_more() {
    http::async_read_some(
        socket_, buffer_, *parser_, then([this](error_code error) {
          if (error) return refuse(error);
          if (parser_->is_done()) return respond();
          if (parser_->is_header_done() && parser_->get().method() == http::verb::get)
            return write(text_page(413, "A GET has no body."), false);
          read_more();
        }));
  }

  void refuse(error_code error) {
    const bool is_malformed =
        error.category() == make_error_code(http::error::bad_method).category();
    if (!is_malformed || error == http::error::end_of_stream) return close();
    if (error == http::error::header_limit)
      return write(text_page(431, "The headers are too long."), false);
    if (error == http::error::body_limit) {
      return write(
          text_page(413, fmt::format("A body may have at most {} bytes.", most_kept_bytes)), false);
    }
    write(text_page(400, "That is not HTTP. This port is for browsers and links."), false);
  }

  void respond() {
    const HttpRequest& request = parser_->get();
    const PageRequest page = page_request_of(request, arrival_, server_.proxies_);
    PageResponse response = page.path.starts_with('/')
                                ? server_.routes_(page)
                                : text_page(400, "A path begins with a slash.");
    if (response.status == PageResponse::switching_protocols) return upgrade(page);
    const bool keep_alive = request.keep_alive() && !response.closes_connection;
    write(std::move(response), keep_alive, request.method() == http::verb::head);
  }

  void upgrade(const PageRequest& page) {
    // A client must wait for the answer before it sends a frame.
    if (buffer_.size() > 0) return write(text_page(400, "Wait for the handshake to end."), false);
    warn_of_shared_address(page);
    const Address client = limited_address(asio::ip::make_address(page.client));
    auto stream = make_websocket_stream(std::move(socket_), parser_->release());
    close();
    server_.connections_.accept(client, std::move(stream), std::make_unique<MessageFraming>());
  }

  /// Behind a proxy that is not believed, or that names no client, one ban would ban everybody.
  void warn_of_shared_address(const PageRequest& page) {
    const bool is_trusted = server_.proxies_.contains(arrival_.peer.to_string());
    const bool names_client = parser_->get().count("X-Forwarded-For") > 0;
    const auto named = proto::parse_server(page.host);
    const bool asks_by_outside_name =
        named && proto::reach_of(named->host) != proto::Reach::this_machine;
    if (server_.has_warned_of_proxy_ || names_client == is_trusted) return;
    if (names_client) {
      log::write(log::Level::warning,
                 "{0} sent X-Forwarded-For, but is not a trusted proxy. If it is your proxy, add "
                 "--trusted-proxy {0}. Until then, all players behind it share one address's "
                 "limits and bans.",
                 arrival_.peer.to_string());
    } else if (asks_by_outside_name) {
      log::write(log::Level::warning,
                 "{} sent no X-Forwarded-For. If it is your proxy, have it set that header. Until "
                 "then, all players behind it share one address's limits and bans.",
                 arrival_.peer.to_string());
    }
    server_.has_warned_of_proxy_ = names_client || asks_by_outside_name;
  }

  void write(PageResponse page, bool keep_alive, bool header_only = false) {
    response_ = {};
    response_.result(page.status);
    for (const auto& [name, value] : page.headers) response_.set(name, value);
    response_.keep_alive(keep_alive);
    if (response_.result() != http::status::no_content) response_.content_length(page.body.size());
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
  Arrival arrival_;
  Address address_;
  boost::beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::string_body>> parser_;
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
