#include "server/admin/admin_listener.hpp"

#include <fmt/format.h>

#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>

#include "server/admin/admin_wire.hpp"

namespace connectn::server {
namespace {

namespace asio = boost::asio;
namespace fs = std::filesystem;
using boost::system::error_code;

/// One command and its reply.
class AdminExchange : public std::enable_shared_from_this<AdminExchange> {
 public:
  AdminExchange(Service& service, LocalProtocol::socket socket)
      : service_(service), socket_(std::move(socket)) {}

  void start() {
    asio::async_read_until(socket_, asio::dynamic_buffer(line_, proto::Bounds::request_bytes), '\n',
                           [self = shared_from_this()](error_code error, std::size_t /*size*/) {
                             if (!error) self->obey();
                           });
  }

 private:
  void obey() {
    try {
      service_.administer(
          decode_admin_command(line_),
          [self = shared_from_this()](const AdminReply& reply) { self->send(reply); });
    } catch (const std::exception& error) {
      send(AdminReply::failure(fmt::format("The server cannot read that: {}.", error.what())));
    }
  }

  void send(const AdminReply& reply) {
    line_ = encode_admin_reply(reply);
    asio::async_write(socket_, asio::buffer(line_),
                      [self = shared_from_this()](error_code, std::size_t) {});
  }

  Service& service_;
  LocalProtocol::socket socket_;
  std::string line_;
};

}  // namespace

struct AdminListener::Acceptor {
  void accept() {
    socket.async_accept([this](error_code error, LocalProtocol::socket accepted) {
      if (error == asio::error::operation_aborted) return;
      if (error) return back_off();
      accept();
      std::make_shared<AdminExchange>(service, std::move(accepted))->start();
    });
  }

  /// With no descriptor to spare, accepting again at once would spin.
  void back_off() {
    retry.expires_after(std::chrono::milliseconds(100));
    retry.async_wait([this](error_code cancelled) {
      if (!cancelled) accept();
    });
  }

  Service& service;
  AdminSocketPath place;
  LocalProtocol::acceptor socket;
  asio::steady_timer retry;
};

AdminListener::AdminListener(asio::io_context& io, Service& service, const fs::path& database)
    : acceptor_(new Acceptor{service, AdminSocketPath(database),
                             LocalProtocol::acceptor(io, LocalProtocol()),
                             asio::steady_timer(io)}) {
  const fs::path& path = acceptor_->place.path();
  if (fs::is_socket(path)) fs::remove(path);
  acceptor_->socket.bind(acceptor_->place.endpoint());
  // Nobody can connect before `listen`.
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  acceptor_->socket.listen();
  acceptor_->accept();
}

AdminListener::~AdminListener() {
  std::error_code ignored;
  fs::remove(acceptor_->place.path(), ignored);
}

}  // namespace connectn::server
