#include "server/admin/admin_client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <stdexcept>

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/columns.hpp"
#include "server/admin/admin_wire.hpp"

namespace connectn::server {
namespace {

using Reply = nlohmann::ordered_json;

Reply exchange(const std::filesystem::path& database, const AdminCommand& command) {
  namespace asio = boost::asio;
  const AdminSocketPath place(database);
  asio::io_context io;
  LocalProtocol::socket socket(io);
  boost::system::error_code error;
  if (socket.connect(place.endpoint(), error)) {
    const bool denied = error == boost::system::errc::permission_denied;
    throw std::runtime_error(fmt::format(
        "Cannot reach a server at {}: {}. {}", place.path().native(), error.message(),
        denied ? "Run this as the server's user, or with sudo."
               : "Is the server running? Give admin the same --db or --config as the server."));
  }
  std::string line = encode_admin_command(command);
  asio::write(socket, asio::buffer(line), error);
  line.clear();
  if (!error) asio::read_until(socket, asio::dynamic_buffer(line), '\n', error);
  if (error) throw std::runtime_error("The server stopped before it answered.");
  return Reply::parse(line);
}

std::string cell_text(const Reply& value) {
  if (value.is_null()) return "-";
  if (value.is_boolean()) return value == true ? "yes" : "no";
  if (!value.is_string()) return value.dump();
  return proto::clean_text(value.get<std::string>(), proto::Bounds::chat_length);
}

std::string table_of(const Reply& rows) {
  if (rows.empty()) return "None.\n";
  std::vector<std::vector<std::string>> lines(1);
  for (const auto& column : rows.front().items()) {
    lines.front().push_back(proto::ascii_upper(column.key()));
  }
  for (const Reply& row : rows)
    std::ranges::transform(row, std::back_inserter(lines.emplace_back()), cell_text);
  return proto::aligned_columns(lines) + '\n';
}

std::string listing_of(const Reply& row) {
  std::vector<std::vector<std::string>> lines;
  for (const auto& item : row.items()) lines.push_back({item.key(), cell_text(item.value())});
  return proto::aligned_columns(lines) + '\n';
}

std::string list_text(const Reply& rows, bool as_json) {
  return as_json ? rows.dump() + '\n' : table_of(rows);
}

}  // namespace

std::string rows_text(std::vector<AdminReply::Row> rows, bool as_json) {
  const Reply list = Reply::parse(encode_admin_reply({.rows = std::move(rows)})).at("rows");
  return list_text(list, as_json);
}

std::string send_admin_command(const std::filesystem::path& database, const AdminCommand& command,
                               bool as_json) {
  const Reply reply = exchange(database, command);
  const auto sentence = reply.at("sentence").get<std::string>();
  const auto key = reply.at("key").get<std::string>();
  const Reply& rows = reply.at("rows");
  if (reply.at("ok") != true) throw std::runtime_error(sentence);
  if (!key.empty()) {
    return fmt::format("{} Send the player this new key, for `connectn login`:\n{}\n", sentence,
                       key);
  }
  if (!sentence.empty()) return sentence + '\n';
  if (command.kind != AdminCommand::Kind::status) return list_text(rows, as_json);
  return as_json ? rows.front().dump() + '\n' : listing_of(rows.front());
}

}  // namespace connectn::server
