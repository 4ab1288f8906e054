#include <boost/asio/write.hpp>

#include "server/net/sockets.hpp"

namespace connectn::server {
namespace {

class PlainConnection final : public Connection {
 public:
  PlainConnection(Switchboard& switchboard, Socket socket, Address address)
      : Connection(switchboard, std::move(address)), socket_(std::move(socket)) {}

 private:
  void read(std::span<char> buffer) override {
    socket_.async_read_some(asio::buffer(buffer.data(), buffer.size()),
                            [this, self = shared_from_this()](error_code error, std::size_t size) {
                              if (error == asio::error::eof) return on_end_of_input();
                              return error ? abort(close_reason_for(error)) : on_read(size);
                            });
  }

  /// An error reads as nothing written, and shows itself in the `write` that follows.
  std::size_t write_now(std::string_view bytes) override {
    error_code ignored;
    return socket_.write_some(asio::buffer(bytes), ignored);
  }

  void write(std::string_view bytes) override {
    asio::async_write(socket_, asio::buffer(bytes),
                      [this, self = shared_from_this()](error_code error, std::size_t /*size*/) {
                        return error ? abort(close_reason_for(error)) : on_written();
                      });
  }

  void end_output() override { ::shutdown(socket_.native_handle(), SHUT_WR); }

  void close_socket() override {
    error_code ignored;
    std::ignore = socket_.close(ignored);
  }

  Socket socket_;
};

}  // namespace

std::shared_ptr<Connection> make_plain_connection(Switchboard& switchboard, Socket socket,
                                                  Address address) {
  return std::make_shared<PlainConnection>(switchboard, std::move(socket), std::move(address));
}

}  // namespace connectn::server
