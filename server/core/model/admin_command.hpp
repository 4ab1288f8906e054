#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "common/game/time.hpp"

/// What the host can ask of a running server. docs/host-tools.md says what each command does.
namespace connectn::server {

struct AdminCommand {
  enum class Kind : std::uint8_t {
    status,
    rooms,
    connections,
    chat,
    close,
    kick,
    ban,
    unban,
    bans,
    say,
    reset_key,
    remove_player,
    remove_tournament,
    rename,
    void_game,
    new_season,
  };
  static constexpr auto names = std::to_array<std::string_view>(
      {"status", "rooms", "connections", "chat", "close", "kick", "ban", "unban", "bans", "say",
       "reset-key", "remove-player", "remove-tournament", "rename", "void", "new-season"});

  Kind kind = Kind::status;
  /// A room's or tournament's code, a connection's number, an address, or `@` and a player's name.
  std::string subject;
  /// The notice for `say`, the new name for `rename` or `new-season`, or the reason for `close`,
  /// `kick` or `ban`.
  std::string text;
  /// How long a ban lasts. Without a duration, a ban lasts until it is lifted.
  std::optional<Millis> duration;
  /// Which of the room's games `void` is about.
  std::optional<int> game;
  /// `remove-player` also makes all of the player's rated games void.
  bool voids_games = false;

  bool changes_a_player_irreversibly() const {
    return kind == Kind::reset_key || kind == Kind::remove_player || kind == Kind::rename;
  }
};

struct AdminReply {
  using Value = std::variant<std::monostate, bool, std::int64_t, std::string>;
  using Row = std::vector<std::pair<std::string_view, Value>>;

  bool ok = true;
  /// What was done, which is also logged, or why the command failed. The sentence is empty for a
  /// command that only reads.
  std::string sentence;
  std::vector<Row> rows;
  /// A player's new key, which is not logged.
  std::string key;

  static AdminReply failure(std::string why) { return {.ok = false, .sentence = std::move(why)}; }
};

}  // namespace connectn::server
