#pragma once

#include <cstdint>
#include <expected>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/platform/system/private_file.hpp"
#include "proto/address/invite.hpp"
#include "proto/messages/record_messages.hpp"
#include "proto/messages/request.hpp"

/// The files that outlive a run. docs/commands.md describes them, and every later release must
/// still open them.
namespace connectn::client {

inline constexpr int saved_format_version = 1;

/// What the client needs to return to its seat in a room.
struct SavedSeat {
  proto::Invite invite;
  std::string token;
  std::string name;
  /// The room's latest game is over, so a `resume` without a code skips this seat.
  bool finished = false;
  /// When the seat was last taken or its game ended, in milliseconds since 1970.
  std::int64_t saved_at = 0;
  /// The public address of the server's web page, where the token may go too.
  std::optional<proto::Server> link;
  /// A `create` or `match` that the server has yet to answer. Until it has, `invite.room` is empty.
  std::optional<proto::Request> request;
  /// X or O. Some files written by version 1.0.0 do not say.
  std::optional<Seat> side;
  /// The seat is a registered player's, so the server lists its games and the client need not.
  bool registered = false;
  /// When last asked, the server knew nothing of this seat. That may change, as when a host
  /// restores an old backup and then the newer database, so the seat is kept and asked about after
  /// the others.
  bool unknown_to_server = false;
  /// In a tournament's entry, the command of the engine that plays it.
  std::string engine;
  /// Missing in a file of an earlier release, until a server has accepted the token.
  std::optional<std::string> server_id;
  /// When the server was last asked about an `unknown_to_server` seat, in milliseconds since 1970.
  std::int64_t asked_at = 0;
  /// The token was made or accepted over an encrypted connection, and never goes over a plain one.
  bool encrypted = false;

  bool operator==(const SavedSeat&) const = default;
};

/// Who this user is on one server.
struct SavedKey {
  proto::Server server;
  std::string name;
  std::string key;
  /// The addresses of the server's web page, where the key may go too.
  std::vector<proto::Server> links;
  /// The `register` that carried this key has yet to be answered.
  bool pending = false;
  /// When this became the key in use, in milliseconds since 1970.
  std::int64_t saved_at = 0;
  /// Missing in a file of an earlier release, until a server has accepted the key.
  std::optional<std::string> server_id;
  /// The key was made or accepted over an encrypted connection, and never goes over a plain one.
  bool encrypted = false;

  bool operator==(const SavedKey&) const = default;
};

/// The server that first answered at an address, or that the user has trusted there since.
struct KnownServer {
  proto::Server server;
  std::optional<std::string> server_id;
  /// The addresses of the server's web page.
  std::vector<proto::Server> links;
  /// Another server that has answered at the address, and that the user has been told of.
  std::string reported_id;
  /// The server has accepted a key or token that was saved without an id.
  bool owns_old_files = false;
  /// When the id or the links last changed, in milliseconds since 1970.
  std::int64_t saved_at = 0;

  bool operator==(const KnownServer&) const = default;
};

/// A game that was played without a server.
struct SavedLocalGame {
  /// The record has no room.
  proto::Record record;
  /// The user's side; nothing if two people played at the keyboard.
  std::optional<Seat> side;

  bool operator==(const SavedLocalGame&) const = default;
};

/// How far the user has come with the puzzles of each board. A key is such as "6x7x4".
using PuzzlePoints = std::map<std::string, int>;

/// What the menu remembers. An empty text means that the user has chosen nothing.
struct Preferences {
  std::string name;
  std::string server;
  std::string theme;
  bool bell = false;

  bool operator==(const Preferences&) const = default;
};

/// The wall clock's time, in the unit of `saved_at`.
std::int64_t milliseconds_since_1970();

/// The saved files in a folder, which need not exist.
std::vector<std::filesystem::path> saved_files_in(const std::filesystem::path& folder);

std::string file_text(const SavedSeat& seat);
std::string file_text(const SavedKey& key);
std::string file_text(const KnownServer& known);
std::string file_text(const SavedLocalGame& game);
std::string file_text(const PuzzlePoints& points);
std::string file_text(const Preferences& preferences);

/// The protocol's `record` message on one line, without `room` if the game had none.
std::string record_json(const proto::Record& record);

std::expected<SavedSeat, FileFault> read_seat(const std::filesystem::path& path);
std::expected<SavedKey, FileFault> read_key(const std::filesystem::path& path);
std::expected<KnownServer, FileFault> read_known_server(const std::filesystem::path& path);
std::expected<SavedLocalGame, FileFault> read_local_game(const std::filesystem::path& path);
std::expected<PuzzlePoints, FileFault> read_puzzle_points(const std::filesystem::path& path);
std::expected<Preferences, FileFault> read_preferences(const std::filesystem::path& path);

}  // namespace connectn::client
