#include "server/http/websocket_stream.hpp"

#include <boost/beast/core/stream_traits.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace connectn::server {

// Beast finds these two functions by argument-dependent lookup.

void beast_close_socket(ClientSocket& socket) { socket.close(); }

template <typename Handler>
void async_teardown(boost::beast::role_type role, ClientSocket& socket, Handler&& handler) {
  socket.end_output();
  std::move_only_function<void(error_code)> done = std::forward<Handler>(handler);
  boost::beast::websocket::async_teardown(role, socket.tcp(), std::move(done));
}

namespace {

namespace websocket = boost::beast::websocket;

class WebSocketStream final : public Stream {
 public:
  WebSocketStream(ClientSocket socket, HttpRequest upgrade)
      : websocket_(std::move(socket)), upgrade_(std::make_unique<HttpRequest>(std::move(upgrade))) {
    // The framing holds a message to the protocol's limit, and answers as the game port does.
    websocket_.read_message_max(0);
    websocket_.auto_fragment(false);
    websocket_.control_callback([this](auto /*kind*/, auto /*payload*/) { silence_ = 0; });
    websocket_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
      response.set(boost::beast::http::field::server, "connectn");
    }));
  }

  void open() override {
    websocket_.async_accept(*upgrade_, [this, owner = shared_owner()](error_code error) {
      if (error) return owner->abort(CloseReason::wrong_protocol);
      upgrade_.reset();
      owner->on_open();
    });
  }

  bool is_open() const override { return upgrade_ == nullptr; }
  bool needs_heartbeat() const override { return true; }

  void check_alive() override {
    ++silence_;
    if (silence_ > 2) return owner().abort(CloseReason::timed_out);
    if (silence_ < 2 || std::exchange(pinging_, true)) return;
    websocket_.async_ping(
        {}, [this, owner = shared_owner()](error_code /*error*/) { pinging_ = false; });
  }

  void read(std::span<char> buffer) override {
    websocket_.async_read_some(asio::buffer(buffer.data(), buffer.size()),
                               [this, owner = shared_owner()](error_code error, std::size_t size) {
                                 if (error) return owner->abort(reason_for(error));
                                 silence_ = 0;
                                 using enum Received::End;
                                 const auto end =
                                     websocket_.got_text() ? of_text_message : of_binary_message;
                                 owner->on_read({size, websocket_.is_message_done() ? end : none});
                               });
  }

  std::size_t write_now(std::string_view /*bytes*/) override { return 0; }

  void write(std::string_view lines) override {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    websocket_.async_write(asio::buffer(line),
                           [this, owner = shared_owner(), rest = lines.substr(line.size() + 1)](
                               error_code error, std::size_t /*size*/) {
                             if (error) return owner->abort(reason_for(error));
                             return rest.empty() ? owner->on_written() : write(rest);
                           });
  }

  void end_output() override {
    websocket_.async_close(
        websocket::close_code::normal,
        [owner = shared_owner()](error_code /*error*/) { owner->abort(CloseReason::hung_up); });
  }

  void close() override { websocket_.next_layer().close(); }

 private:
  static CloseReason reason_for(error_code error) {
    if (error == websocket::error::closed || error == asio::error::eof) return CloseReason::hung_up;
    return error == websocket::condition::protocol_violation ? CloseReason::wrong_protocol
                                                             : close_reason_for(error);
  }

  /// Without compression, whose state would be a player's largest cost.
  websocket::stream<ClientSocket, false> websocket_;
  std::unique_ptr<HttpRequest> upgrade_;
  /// The checks since the client was last heard.
  int silence_ = 0;
  bool pinging_ = false;
};

}  // namespace

std::unique_ptr<Stream> make_websocket_stream(ClientSocket socket, HttpRequest upgrade) {
  return std::make_unique<WebSocketStream>(std::move(socket), std::move(upgrade));
}

}  // namespace connectn::server
