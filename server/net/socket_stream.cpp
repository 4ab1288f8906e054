#include <boost/asio/write.hpp>

#include "server/net/sockets.hpp"

namespace connectn::server {
namespace {

class TcpStream final : public Stream {
 public:
  explicit TcpStream(Socket socket) : socket_(std::move(socket)) {}

  void read(std::span<char> buffer) override {
    socket_.async_read_some(asio::buffer(buffer.data(), buffer.size()),
                            [owner = shared_owner()](error_code error, std::size_t size) {
                              if (error == asio::error::eof) return owner->on_end_of_input();
                              return error ? owner->abort(close_reason_for(error))
                                           : owner->on_read(size);
                            });
  }

  /// An error reads as nothing written, and shows itself in the `write` that follows.
  std::size_t write_now(std::string_view bytes) override {
    error_code ignored;
    return socket_.write_some(asio::buffer(bytes), ignored);
  }

  void write(std::string_view bytes) override {
    asio::async_write(socket_, asio::buffer(bytes),
                      [owner = shared_owner()](error_code error, std::size_t /*size*/) {
                        return error ? owner->abort(close_reason_for(error)) : owner->on_written();
                      });
  }

  void end_output() override { ::shutdown(socket_.native_handle(), SHUT_WR); }

  void close() override {
    error_code ignored;
    std::ignore = socket_.close(ignored);
  }

 private:
  Socket socket_;
};

}  // namespace

std::unique_ptr<Stream> make_tcp_stream(Socket socket) {
  return std::make_unique<TcpStream>(std::move(socket));
}

}  // namespace connectn::server
