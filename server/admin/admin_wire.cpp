#include "server/admin/admin_wire.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "proto/messages/overloaded.hpp"

namespace connectn::server {
namespace {

using Json = nlohmann::ordered_json;

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace

AdminSocketPath::AdminSocketPath(const std::filesystem::path& database)
    : path_(companion_of(database, ".admin")),
      folder_(open(path_.parent_path().c_str(), O_PATH | O_CLOEXEC)) {}

// A socket's address holds only about a hundred bytes, which a folder's path may exceed.
LocalProtocol::endpoint AdminSocketPath::endpoint() const {
  if (path_.native().size() < sizeof(sockaddr_un::sun_path)) return {path_.native()};
  return {fmt::format("/proc/self/fd/{}/{}", folder_.number, path_.filename().native())};
}

std::string encode_admin_command(const AdminCommand& command) {
  Json json{{"command", AdminCommand::names[std::to_underlying(command.kind)]},
            {"subject", command.subject},
            {"text", command.text}};
  if (command.duration) json["ms"] = command.duration->count();
  if (command.game) json["game"] = *command.game;
  if (command.voids_games) json["void"] = true;
  return line_of(json);
}

AdminCommand decode_admin_command(std::string_view line) {
  const Json json = Json::parse(line);
  const auto& names = AdminCommand::names;
  const auto index =
      std::ranges::find(names, json.at("command").get<std::string>()) - names.begin();
  if (index == std::ssize(names)) throw std::invalid_argument("it has no such command");
  AdminCommand command{static_cast<AdminCommand::Kind>(index), json.at("subject"), json.at("text")};
  if (json.contains("ms")) command.duration = Millis(json["ms"].get<std::int64_t>());
  if (json.contains("game")) command.game = json["game"].get<int>();
  command.voids_games = json.value("void", false);
  return command;
}

std::string encode_admin_reply(const AdminReply& reply) {
  Json rows = Json::array();
  for (const AdminReply::Row& row : reply.rows) {
    Json& object = rows.emplace_back();
    for (const auto& [key, value] : row) {
      object[std::string(key)] = std::visit(Overloaded{[](std::monostate) { return Json(); },
                                                       [](const auto& some) { return Json(some); }},
                                            value);
    }
  }
  return line_of({{"ok", reply.ok},
                  {"sentence", reply.sentence},
                  {"rows", std::move(rows)},
                  {"key", reply.key}});
}

}  // namespace connectn::server
