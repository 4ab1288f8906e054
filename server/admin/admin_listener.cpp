#include "server/admin/admin_listener.hpp"

#include <fmt/format.h>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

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
      send(AdminReply::failure(
          fmt::format("The server cannot read this admin command: {}.", error.what())));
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

AdminListener::AdminListener(asio::io_context& io, Service& service, const fs::path& database)
    : service_(service), place_(database), acceptor_(io, LocalProtocol()), retry_(io) {
  if (fs::is_socket(place_.path())) fs::remove(place_.path());
  acceptor_.bind(place_.endpoint());
  // Nobody can connect before `listen`.
  fs::permissions(place_.path(), fs::perms::owner_read | fs::perms::owner_write);
  acceptor_.listen();
  accept();
}

AdminListener::~AdminListener() {
  std::error_code ignored;
  fs::remove(place_.path(), ignored);
}

void AdminListener::accept() {
  acceptor_.async_accept([this](error_code error, LocalProtocol::socket accepted) {
    if (error == asio::error::operation_aborted) return;
    if (error) return back_off();
    accept();
    std::make_shared<AdminExchange>(service_, std::move(accepted))->start();
  });
}

/// With no descriptor to spare, accepting again at once would spin.
void AdminListener::back_off() {
  retry_.expires_after(std::chrono::milliseconds(100));
  retry_.async_wait([this](error_code cancelled) {
    if (!cancelled) accept();
  });
}

}  // namespace connectn::server
