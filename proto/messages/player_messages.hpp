#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages/fields.hpp"

/// What a server says about registered players, and for its host.
namespace connectn::proto {

struct RatedPlayer {
  std::string name;
  int rating = 0;
  bool provisional = false;
  /// The totals count only rated games.
  int wins = 0;
  int draws = 0;
  int losses = 0;

  static constexpr FieldTable fields{
      Field{"name", &RatedPlayer::name, as::name},
      Field{"rating", &RatedPlayer::rating, as::rating},
      Field{"provisional", &RatedPlayer::provisional, as::Boolean{}},
      Field{"wins", &RatedPlayer::wins, as::count},
      Field{"draws", &RatedPlayer::draws, as::count},
      Field{"losses", &RatedPlayer::losses, as::count},
  };
  bool operator==(const RatedPlayer&) const = default;
};

struct Profile {
  static constexpr std::string_view type = "player";
  RatedPlayer player;
  /// Only in the reply to `register`.
  std::optional<std::string> key;
  /// The player who asks has blocked this player's challenges.
  bool blocked = false;

  static constexpr FieldTable fields{
      Field{"", &Profile::player, as::Flattened{}},
      Field{"key", &Profile::key, as::Token{}},
      Field{"blocked", &Profile::blocked, as::Boolean{}, Presence::unless_default},
  };
  bool operator==(const Profile&) const = default;
};

struct Leaderboard {
  static constexpr std::string_view type = "leaderboard";
  std::vector<RatedPlayer> players;
  /// The past season that this leaderboard was filed under.
  std::optional<std::string> season;
  /// The names of the past seasons, the latest first.
  std::vector<std::string> seasons;

  static constexpr FieldTable fields{
      Field{"players", &Leaderboard::players,
            as::List<as::Object>{{"rated_player"}, Bounds::listed_players}},
      Field{"season", &Leaderboard::season, as::name},
      Field{"seasons", &Leaderboard::seasons, as::List<as::Text>{as::name, Bounds::listed_seasons},
            Presence::unless_default},
  };
  bool operator==(const Leaderboard&) const = default;
};

struct Unregistered {
  static constexpr std::string_view type = "unregistered";
  bool operator==(const Unregistered&) const = default;
};

struct Admitted {
  static constexpr std::string_view type = "admitted";
  bool operator==(const Admitted&) const = default;
};

/// The host has something to say to everybody.
struct Notice {
  static constexpr std::string_view type = "notice";
  std::string text;

  static constexpr FieldTable fields{Field{"text", &Notice::text, as::chat_text}};
  bool operator==(const Notice&) const = default;
};

}  // namespace connectn::proto
