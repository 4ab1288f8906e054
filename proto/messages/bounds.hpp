#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace connectn::proto {

inline constexpr int protocol_version = 1;
inline constexpr std::uint16_t default_port = 6744;
inline constexpr std::uint16_t default_tls_port = 6745;
inline constexpr std::uint16_t default_web_port = 6780;
inline constexpr std::uint16_t default_web_tls_port = 6743;

/// The bounds that are part of the protocol, and the same on every server.
struct Bounds {
  static constexpr std::size_t request_bytes = 8192;
  static constexpr int nesting = 8;
  static constexpr int side = 1000;
  static constexpr int n = 1000;
  static constexpr int name_length = 32;
  static constexpr int chat_length = 500;
  static constexpr int password_length = 200;
  static constexpr std::size_t handover_bytes = 2048;
  static constexpr int id_length = 64;
  static constexpr int clock_seconds = 86'400;
  static constexpr int clock_increment = 3'600;
  static constexpr int days = 14;
  static constexpr int bot_level = 5;
  static constexpr int puzzle_level = 5;
  static constexpr int title_length = 64;
  static constexpr int games_for_each_pair = 20;
  static constexpr int arena_minutes = 1'440;
  static constexpr int random_opening = 20;
  static constexpr int first_move_seconds = 3'600;
  /// How many players and running games a `standings` event holds. A reply holds them all.
  static constexpr std::size_t top_standings = 50;
  static constexpr std::size_t top_games = 20;
  /// How many of the best entrants a cross-table holds. No round robin has more.
  static constexpr std::size_t cross_table = 100;
  /// A page of games with their moves ends with the game that passes this many moves.
  static constexpr std::int64_t listed_moves = 100'000;
  static constexpr std::size_t export_bytes = std::size_t{8} << 20;
  /// A larger board is not sent with the standings.
  static constexpr int listed_board_cells = 900;
  static constexpr std::size_t listed_rooms = 100;
  static constexpr std::size_t listed_players = 100;
  static constexpr int listed_games = 100;
  static constexpr std::size_t listed_seasons = 100;
  static constexpr std::size_t alert_tokens = 100;
  static constexpr std::size_t kept_chat = 20;
  /// A double, and so every JSON library, holds any number up to this exactly.
  static constexpr std::int64_t revision = std::int64_t{1} << 52;
  static constexpr std::int64_t seed = revision;
};

/// Room codes leave out 0, O, 1, I and L, which people misread.
inline constexpr std::string_view room_code_alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
inline constexpr std::size_t room_code_length = 6;
inline constexpr std::size_t token_length = 32;

constexpr bool is_room_code(std::string_view text) {
  return text.size() == room_code_length &&
         text.find_first_not_of(room_code_alphabet) == std::string_view::npos;
}

constexpr bool is_token(std::string_view text) {
  return text.size() == token_length &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// The `id` that a client may give a request, and that the reply repeats.
using RequestId = std::variant<std::int64_t, std::string>;
using MaybeId = std::optional<RequestId>;

}  // namespace connectn::proto
