#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "common/game/game_types.hpp"

namespace connectn::proto {

/// `other` stands for a code that is newer than this program.
enum class ErrorCode : std::uint8_t {
  bad_json,
  unknown_type,
  bad_request,
  no_such_room,
  room_full,
  bad_token,
  not_in_room,
  already_in_room,
  not_a_player,
  not_started,
  game_over,
  stale,
  not_your_turn,
  bad_column,
  column_full,
  not_allowed,
  rate_limited,
  server_full,
  line_too_long,
  unavailable,
  name_taken,
  no_such_player,
  bad_key,
  bad_password,
  password_needed,
  banned,
  no_such_tournament,
  seat_in_use,
  other,
};

enum class ByeReason : std::uint8_t { replaced, shutdown, idle, kicked, other };

enum class AlertKind : std::uint8_t { challenge, your_turn, due_soon, ended, other };

enum class FirstMover : std::uint8_t { x, o, random };

/// How a position ends with best play, for the player who moves there.
enum class Outcome : std::uint8_t { loss, draw, win };

enum class TournamentStatus : std::uint8_t { waiting, running, over };

/// How the values of an enum are spelled on the wire, in the enum's order. An enum may end with
/// `other`, which a client reads in place of a word that it does not know. `other` is not listed
/// here, so no request can ask for it.
template <typename Enum>
inline constexpr auto enum_names = nullptr;

template <>
inline constexpr auto enum_names<Seat> = std::to_array<std::string_view>({"X", "O"});
template <>
inline constexpr auto enum_names<FirstMover> =
    std::to_array<std::string_view>({"X", "O", "random"});
template <>
inline constexpr auto enum_names<Outcome> =
    std::to_array<std::string_view>({"loss", "draw", "win"});
template <>
inline constexpr auto enum_names<Status> =
    std::to_array<std::string_view>({"waiting", "playing", "over"});
template <>
inline constexpr auto enum_names<TournamentStatus> =
    std::to_array<std::string_view>({"waiting", "running", "over"});
template <>
inline constexpr auto enum_names<SwapState> =
    std::to_array<std::string_view>({"allowed", "open", "taken"});
template <>
inline constexpr auto enum_names<OfferKind> =
    std::to_array<std::string_view>({"draw", "takeback", "rematch"});
template <>
inline constexpr auto enum_names<EndReason> = std::to_array<std::string_view>(
    {"line", "full", "resigned", "agreed", "timeout", "abandoned", "aborted", "no_show"});
template <>
inline constexpr auto enum_names<ForfeitCause> =
    std::to_array<std::string_view>({"crash", "illegal", "silence"});
template <>
inline constexpr auto enum_names<ByeReason> =
    std::to_array<std::string_view>({"replaced", "shutdown", "idle", "kicked"});
template <>
inline constexpr auto enum_names<AlertKind> =
    std::to_array<std::string_view>({"challenge", "your_turn", "due_soon", "ended"});
template <>
inline constexpr auto enum_names<ErrorCode> =
    std::to_array<std::string_view>({"bad_json",        "unknown_type",    "bad_request",
                                     "no_such_room",    "room_full",       "bad_token",
                                     "not_in_room",     "already_in_room", "not_a_player",
                                     "not_started",     "game_over",       "stale",
                                     "not_your_turn",   "bad_column",      "column_full",
                                     "not_allowed",     "rate_limited",    "server_full",
                                     "line_too_long",   "unavailable",     "name_taken",
                                     "no_such_player",  "bad_key",         "bad_password",
                                     "password_needed", "banned",          "no_such_tournament",
                                     "seat_in_use"});

template <typename Enum>
constexpr std::string_view enum_name(Enum value) {
  if constexpr (requires { Enum::other; }) {
    if (value == Enum::other) return "other";
  }
  return enum_names<Enum>[std::to_underlying(value)];
}

template <typename Enum>
constexpr std::optional<Enum> enum_from_name(std::string_view word) {
  for (std::size_t k = 0; k < enum_names<Enum>.size(); ++k) {
    if (enum_names<Enum>[k] == word) return static_cast<Enum>(k);
  }
  if constexpr (requires { Enum::other; }) {
    if (word == "other") return Enum::other;
  }
  return std::nullopt;
}

}  // namespace connectn::proto
