#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>
#include <filesystem>

#include "server/admin/admin_wire.hpp"
#include "server/service/service.hpp"

namespace connectn::server {

/// Takes the host's commands on a Unix socket that only the server's user, and root, can open.
class AdminListener {
 public:
  /// The caller must hold the database, so that a socket which is already there is a dead one.
  /// Throws if it cannot listen.
  AdminListener(boost::asio::io_context& io, Service& service,
                const std::filesystem::path& database);
  ~AdminListener();

 private:
  void accept();
  void back_off();

  Service& service_;
  AdminSocketPath place_;
  LocalProtocol::acceptor acceptor_;
  boost::asio::steady_timer retry_;
};

}  // namespace connectn::server
