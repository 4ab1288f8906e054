#pragma once

#include <boost/asio/local/stream_protocol.hpp>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "server/core/model/admin_command.hpp"
#include "server/store/files/files.hpp"

/// How `connectn-server admin` reaches the server: one JSON line each way over a Unix socket. Both
/// ends are this program, so it is no part of the protocol.
namespace connectn::server {

using LocalProtocol = boost::asio::local::stream_protocol;

/// The socket's place, beside the database.
class AdminSocketPath {
 public:
  explicit AdminSocketPath(const std::filesystem::path& database);

  const std::filesystem::path& path() const { return path_; }
  /// It is valid while this object lives.
  LocalProtocol::endpoint endpoint() const;

 private:
  std::filesystem::path path_;
  Descriptor folder_;
};

std::string encode_admin_command(const AdminCommand& command);
/// Throws if the line is not one of those.
AdminCommand decode_admin_command(std::string_view line);
/// An object with the members of the reply. Each row is an object.
std::string encode_admin_reply(const AdminReply& reply);

}  // namespace connectn::server
