#include "client/saved/saved_formats.hpp"

#include <fmt/format.h>

#include <chrono>
#include <nlohmann/json.hpp>
#include <optional>

#include "client/platform/system/process.hpp"
#include "proto/json/codec.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

using Json = nlohmann::json;

constexpr int on_one_line = -1;

std::string versioned_text(Json fields, int indent = 2) {
  fields["version"] = saved_format_version;
  return fields.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// `convert` returns nothing, or throws as nlohmann does, if a field is missing or wrong.
template <typename Saved>
std::expected<Saved, FileFault> read_versioned(const std::filesystem::path& path,
                                               std::optional<Saved> convert(const Json&)) {
  const auto content = read_small_file(path);
  if (!content) return std::unexpected(content.error());
  const Json fields = Json::parse(*content, nullptr, false);
  if (fields.contains("version") && fields["version"].is_number_unsigned()) {
    const auto version = fields["version"].get<std::uint64_t>();
    if (version > saved_format_version) {
      return std::unexpected(FileFault{
          FileFault::Cause::newer,
          fmt::format("{} was saved by a newer connectn (format {}; this one reads {}). Upgrade to "
                      "use it.",
                      path.string(), version, saved_format_version)});
    }
    try {
      if (auto saved = convert(fields); saved && version > 0) return *std::move(saved);
    } catch (const Json::exception&) {  // NOLINT(bugprone-empty-catch): reported below.
    }
  }
  return std::unexpected(
      FileFault{FileFault::Cause::unreadable,
                fmt::format("{} is damaged, and is left alone.", path.string())});
}

std::string name_in(const Json& fields) {
  return proto::clean_text(fields.value("name", ""), proto::Bounds::name_length);
}

std::optional<proto::Server> server_in(const Json& fields) {
  auto server = proto::parse_server(fields.at("server").get<std::string>());
  if (!server) return std::nullopt;
  server->ca_file = fields.value("ca", "");
  return *server;
}

std::optional<std::string> server_id_in(const Json& fields) {
  if (!fields.contains("server_id")) return std::nullopt;
  return fields["server_id"].get<std::string>();
}

std::vector<proto::Server> links_in(const Json& fields) {
  std::vector<proto::Server> links;
  for (const Json& text : fields.value("links", Json::array())) {
    if (const auto link = proto::parse_server(text.get<std::string>())) links.push_back(*link);
  }
  return links;
}

std::optional<SavedSeat> seat_in(const Json& fields) {
  const auto server = server_in(fields);
  if (!server) return std::nullopt;
  SavedSeat seat{.invite = {*server, fields.at("room").get<std::string>()},
                 .token = fields.at("token").get<std::string>(),
                 .name = name_in(fields),
                 .finished = fields.at("finished").get<bool>()};
  const Json& saved_at = fields.at("saved_at");
  if (const auto link = proto::parse_server(fields.value("link", ""))) seat.link = *link;
  if (fields.contains("request")) {
    const auto line = proto::decode_request(fields["request"].dump());
    if (!line.request) return std::nullopt;
    seat.request = *line.request;
  }
  const bool names_room =
      seat.request ? seat.invite.room.empty() : proto::is_room_code(seat.invite.room);
  if (!names_room || !proto::is_token(seat.token) || !saved_at.is_number_integer()) {
    return std::nullopt;
  }
  seat.saved_at = saved_at.get<std::int64_t>();
  seat.side = proto::enum_from_name<Seat>(fields.value("seat", ""));
  seat.registered = fields.value("registered", false);
  seat.unknown_to_server = fields.value("unrecorded", false);
  seat.asked_at = fields.value("asked_at", std::int64_t{0});
  seat.engine = fields.value("engine", "");
  seat.server_id = server_id_in(fields);
  seat.encrypted = fields.value("encrypted", false);
  return seat;
}

std::optional<SavedKey> key_in(const Json& fields) {
  const auto server = server_in(fields);
  if (!server) return std::nullopt;
  SavedKey saved{.server = *server,
                 .name = name_in(fields),
                 .key = fields.at("key").get<std::string>(),
                 .links = links_in(fields),
                 .pending = fields.value("pending", false),
                 .saved_at = fields.at("saved_at").get<std::int64_t>(),
                 .server_id = server_id_in(fields),
                 .encrypted = fields.value("encrypted", false)};
  return proto::is_token(saved.key) ? std::optional(saved) : std::nullopt;
}

std::optional<KnownServer> known_server_in(const Json& fields) {
  const auto server = server_in(fields);
  if (!server) return std::nullopt;
  return KnownServer{.server = *server,
                     .server_id = server_id_in(fields),
                     .links = links_in(fields),
                     .reported_id = fields.value("reported_id", ""),
                     .owns_old_files = fields.value("owns_old_files", false),
                     .saved_at = fields.at("saved_at").get<std::int64_t>()};
}

std::optional<SavedLocalGame> local_game_in(const Json& fields) {
  // The protocol's reader checks the moves and cleans the names, but it insists on a room.
  Json message = fields.at("record");
  message["room"] = std::string(proto::room_code_length, proto::room_code_alphabet.front());
  const auto line = proto::decode_message(message.dump());
  const auto* record = line ? std::get_if<proto::Record>(&line->message) : nullptr;
  if (record == nullptr) return std::nullopt;
  SavedLocalGame game{*record, proto::enum_from_name<Seat>(fields.value("seat", ""))};
  game.record.room.clear();
  return game;
}

std::optional<PuzzlePoints> puzzle_points_in(const Json& fields) {
  return fields.at("points").get<PuzzlePoints>();
}

std::optional<Preferences> preferences_in(const Json& fields) {
  // The menus of earlier releases offered the login name, and saved it as if it had been typed.
  const std::string name = name_in(fields);
  const bool was_typed = fields.value("name_typed", false) || name != login_name();
  return Preferences{.name = was_typed ? name : "",
                     .server = fields.value("server", ""),
                     .theme = fields.value("theme", ""),
                     .bell = fields.value("bell", false)};
}

}  // namespace

std::int64_t milliseconds_since_1970() {
  const auto now = std::chrono::system_clock::now();
  return std::chrono::floor<std::chrono::milliseconds>(now.time_since_epoch()).count();
}

std::vector<std::filesystem::path> saved_files_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code no_folder_yet;
  for (const auto& entry : std::filesystem::directory_iterator(folder, no_folder_yet)) {
    if (entry.path().extension() == ".json") paths.push_back(entry.path());
  }
  return paths;
}

std::string file_text(const SavedSeat& seat) {
  Json fields{{"server", seat.invite.server.text()},
              {"room", seat.invite.room},
              {"token", seat.token},
              {"name", seat.name},
              {"finished", seat.finished},
              {"saved_at", seat.saved_at}};
  if (!seat.invite.server.ca_file.empty()) fields["ca"] = seat.invite.server.ca_file;
  if (seat.link) fields["link"] = seat.link->text();
  if (seat.request) fields["request"] = Json::parse(proto::encode_request(*seat.request));
  if (seat.side) fields["seat"] = proto::enum_name(*seat.side);
  if (seat.registered) fields["registered"] = true;
  if (seat.unknown_to_server) fields["unrecorded"] = true;
  if (seat.unknown_to_server && seat.asked_at != 0) fields["asked_at"] = seat.asked_at;
  if (!seat.engine.empty()) fields["engine"] = seat.engine;
  if (seat.server_id) fields["server_id"] = *seat.server_id;
  if (seat.encrypted) fields["encrypted"] = true;
  return versioned_text(std::move(fields));
}

std::string file_text(const SavedKey& key) {
  Json fields{{"server", key.server.text()},
              {"name", key.name},
              {"key", key.key},
              {"saved_at", key.saved_at}};
  if (!key.server.ca_file.empty()) fields["ca"] = key.server.ca_file;
  for (const proto::Server& link : key.links) fields["links"].push_back(link.text());
  if (key.pending) fields["pending"] = true;
  if (key.server_id) fields["server_id"] = *key.server_id;
  if (key.encrypted) fields["encrypted"] = true;
  return versioned_text(std::move(fields));
}

std::string file_text(const KnownServer& known) {
  Json fields{{"server", known.server.text()}, {"saved_at", known.saved_at}};
  if (!known.server.ca_file.empty()) fields["ca"] = known.server.ca_file;
  if (known.server_id) fields["server_id"] = *known.server_id;
  for (const proto::Server& link : known.links) fields["links"].push_back(link.text());
  if (!known.reported_id.empty()) fields["reported_id"] = known.reported_id;
  if (known.owns_old_files) fields["owns_old_files"] = true;
  return versioned_text(std::move(fields));
}

std::string record_json(const proto::Record& record) {
  auto message = nlohmann::ordered_json::parse(proto::encode_message(record));
  if (record.room.empty()) message.erase("room");
  return message.dump();
}

std::string file_text(const SavedLocalGame& game) {
  Json fields{{"record", Json::parse(record_json(game.record))}};
  if (game.side) fields["seat"] = proto::enum_name(*game.side);
  return versioned_text(std::move(fields), on_one_line);
}

std::string file_text(const PuzzlePoints& points) { return versioned_text({{"points", points}}); }

std::string file_text(const Preferences& preferences) {
  return versioned_text({{"name", preferences.name},
                         {"name_typed", true},
                         {"server", preferences.server},
                         {"theme", preferences.theme},
                         {"bell", preferences.bell}});
}

std::expected<SavedSeat, FileFault> read_seat(const std::filesystem::path& path) {
  return read_versioned(path, seat_in);
}

std::expected<SavedKey, FileFault> read_key(const std::filesystem::path& path) {
  return read_versioned(path, key_in);
}

std::expected<KnownServer, FileFault> read_known_server(const std::filesystem::path& path) {
  return read_versioned(path, known_server_in);
}

std::expected<SavedLocalGame, FileFault> read_local_game(const std::filesystem::path& path) {
  return read_versioned(path, local_game_in);
}

std::expected<PuzzlePoints, FileFault> read_puzzle_points(const std::filesystem::path& path) {
  return read_versioned(path, puzzle_points_in);
}

std::expected<Preferences, FileFault> read_preferences(const std::filesystem::path& path) {
  return read_versioned(path, preferences_in);
}

}  // namespace connectn::client
