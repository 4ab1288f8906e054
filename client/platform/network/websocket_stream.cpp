#include "client/platform/network/websocket_stream.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "proto/messages/unicode.hpp"

namespace connectn::client {

/// Beast finds these two by their names.
void beast_close_socket(Transport& transport) {  // NOLINT(misc-use-internal-linkage)
  transport.close();
}

template <typename Handler>
void async_teardown(boost::beast::role_type /*role*/, Transport& transport, Handler&& handler) {
  transport.close();
  boost::asio::post(transport.get_executor(),
                    boost::beast::bind_front_handler(std::forward<Handler>(handler),
                                                     boost::system::error_code()));
}

namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;

ConnectionFailure upgrade_failure(boost::system::error_code error,
                                  const websocket::response_type& response) {
  if (error == websocket::error::upgrade_declined) {
    const auto location = response[http::field::location];
    std::string target = proto::clean_text({location.data(), location.size()}, 200);
    if (target.ends_with("/ws")) target.erase(target.rfind('/'));
    return {ConnectionFailure::Cause::http_status, target, static_cast<int>(response.result_int())};
  }
  if (error == http::error::bad_version) return {ConnectionFailure::Cause::lacks_http};
  if (error == websocket::condition::handshake_failed) {
    return {ConnectionFailure::Cause::garbled,
            "its WebSocket handshake is faulty (" + error.message() + ")"};
  }
  return {ConnectionFailure::Cause::closed};
}

class WebSocketStream final : public SocketStream {
 public:
  using SocketStream::SocketStream;

 private:
  void handshake() override {
    socket_.set_option(websocket::stream_base::decorator([](websocket::request_type& request) {
      request.set(http::field::user_agent, "connectn/" CONNECTN_VERSION);
    }));
    socket_.async_handshake(response_, server_.authority(), *server_.web_path + "/ws",
                            [this, self = shared_from_this()](boost::system::error_code error) {
                              if (error) return fail(upgrade_failure(error, response_));
                              begin();
                            });
  }

  void read(Completion done) override {
    message_.clear();
    socket_.async_read(message_, std::move(done));
  }

  std::string_view received(std::size_t size) override {
    line_.assign(static_cast<const char*>(message_.data().data()), size);
    if (!line_.ends_with('\n')) line_ += '\n';
    return line_;
  }

  void write(std::string_view line, Completion done) override {
    socket_.async_write(boost::asio::buffer(proto::trimmed(line)), std::move(done));
  }

  websocket::stream<Transport&, /*deflateSupported=*/false> socket_{transport_};
  websocket::response_type response_;
  boost::beast::flat_buffer message_;
  std::string line_;
};

}  // namespace

std::shared_ptr<SocketStream> make_websocket_stream(EventLoop& loop, const proto::Server& server,
                                                    Connection::Listener listener) {
  return std::make_shared<WebSocketStream>(loop, server, std::move(listener));
}

}  // namespace connectn::client
