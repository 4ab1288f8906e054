#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/messages/fields.hpp"

/// What a client can ask about registered players.
namespace connectn::proto::request {

struct Register {
  static constexpr std::string_view type = "register";
  std::string name;
  std::optional<std::string> key;

  static constexpr FieldTable fields{
      Field{"name", &Register::name, as::name},
      Field{"key", &Register::key, as::Token{}},
  };
  static Register example() { return {.name = "Ada"}; }
  bool operator==(const Register&) const = default;
};

struct Login {
  static constexpr std::string_view type = "login";
  std::optional<std::string> key;
  std::optional<std::string> password;

  static constexpr FieldTable fields{
      Field{"key", &Login::key, as::Token{.must_be_well_formed = false}},
      Field{"password", &Login::password, as::Text{"password", Bounds::password_length}},
  };
  static Login example() { return {.key = "00112233445566778899aabbccddeeff"}; }
  bool operator==(const Login&) const = default;
};

struct Unregister {
  static constexpr std::string_view type = "unregister";
  bool operator==(const Unregister&) const = default;
};

struct Profile {
  static constexpr std::string_view type = "profile";
  std::string player;

  static constexpr FieldTable fields{Field{"player", &Profile::player, as::name}};
  static Profile example() { return {.player = "Ada"}; }
  bool operator==(const Profile&) const = default;
};

struct Games {
  static constexpr std::string_view type = "games";
  std::optional<std::string> player;
  std::optional<std::int64_t> before;
  int limit = 20;
  std::optional<std::string> tournament;
  /// Also lists the games of private rooms that are still open, without their codes.
  bool with_private = false;
  bool with_moves = false;

  static constexpr FieldTable fields{
      Field{"player", &Games::player, as::name},
      Field{"tournament", &Games::tournament, as::RoomCode{}},
      Field{"before", &Games::before, as::cursor},
      Field{"limit", &Games::limit, as::Integer{1, Bounds::listed_games}, Presence::unless_default},
      Field{"private", &Games::with_private, as::Boolean{}, Presence::unless_default},
      Field{"moves", &Games::with_moves, as::Boolean{}, Presence::unless_default},
  };
  static Games example() { return {.player = "Ada"}; }
  bool operator==(const Games&) const = default;
};

struct Mine {
  static constexpr std::string_view type = "mine";
  bool operator==(const Mine&) const = default;
};

struct Leaderboard {
  static constexpr std::string_view type = "leaderboard";
  /// The name of a past season. Without one, the leaderboard is today's.
  std::optional<std::string> season;

  static constexpr FieldTable fields{Field{"season", &Leaderboard::season, as::name}};
  bool operator==(const Leaderboard&) const = default;
};

}  // namespace connectn::proto::request
