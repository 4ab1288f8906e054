// The floor that the server is measured against: Asio's sockets and nothing else. Connections form
// groups in the order of their arrival, and each line from one sends a fixed line to its group.

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;

class Member;

struct Group {
  std::string_view line;
  std::vector<std::weak_ptr<Member>> members;
};

/// One connection, kept alive by its pending read.
class Member : public std::enable_shared_from_this<Member> {
 public:
  Member(Socket socket, std::shared_ptr<Group> group)
      : socket_(std::move(socket)), group_(std::move(group)) {}

  void read() {
    socket_.async_read_some(asio::buffer(input_),
                            [self = shared_from_this()](error_code error, std::size_t count) {
                              if (error) return;
                              self->relay({self->input_.data(), count});
                              self->read();
                            });
  }

  void send(std::string_view line) {
    queued_ += line;
    if (writing_.empty()) flush();
  }

 private:
  void relay(std::string_view bytes) const {
    for (auto lines = std::ranges::count(bytes, '\n'); lines > 0; --lines) {
      for (const auto& member : group_->members) {
        if (const auto present = member.lock()) present->send(group_->line);
      }
    }
  }

  void flush() {
    writing_.swap(queued_);
    asio::async_write(socket_, asio::buffer(writing_),
                      [self = shared_from_this()](error_code error, std::size_t /*count*/) {
                        self->writing_.clear();
                        if (!error && !self->queued_.empty()) self->flush();
                      });
  }

  Socket socket_;
  std::shared_ptr<Group> group_;
  std::array<char, 512> input_{};
  std::string queued_;
  std::string writing_;
};

/// Listens on loopback, and greets each connection with an empty line once it is in its group.
class Relay {
 public:
  Relay(asio::io_context& io, std::size_t group_size, std::size_t line_bytes)
      : io_(io),
        acceptor_(io, {asio::ip::address_v4::loopback(), 0}),
        group_size_(group_size),
        line_(std::string(line_bytes - 1, 'x') + '\n') {}

  std::uint16_t port() const { return acceptor_.local_endpoint().port(); }

  void accept() {
    acceptor_.async_accept(io_, [this](error_code error, Socket socket) {
      if (error) throw boost::system::system_error(error);
      socket.set_option(tcp::no_delay(true));
      if (!filling_ || filling_->members.size() == group_size_) {
        filling_ = std::make_shared<Group>(Group{.line = line_});
      }
      const auto member = std::make_shared<Member>(std::move(socket), filling_);
      filling_->members.push_back(member);
      member->send("\n");
      member->read();
      accept();
    });
  }

 private:
  asio::io_context& io_;
  tcp::acceptor acceptor_;
  std::size_t group_size_;
  std::string line_;
  std::shared_ptr<Group> filling_;
};

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "Usage: connectn-bench-relay GROUP_SIZE LINE_BYTES (started by connectn-bench)\n";
    return 2;
  }
  asio::io_context io(1);
  Relay relay(io, std::stoul(argv[1]), std::stoul(argv[2]));
  relay.accept();
  std::cout << "Listening on port " << relay.port() << ".\n" << std::flush;
  io.run();
  return 0;
} catch (const std::exception& error) {
  std::cerr << "connectn-bench-relay: " << error.what() << '\n';
  return 1;
}
