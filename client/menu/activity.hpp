#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/game/local_session.hpp"
#include "client/handover/taking.hpp"
#include "client/ladder/challenges.hpp"
#include "client/ladder/phone.hpp"
#include "client/menu/over_under.hpp"
#include "client/players/game_list.hpp"
#include "client/players/leaderboard_query.hpp"
#include "client/players/sign_in.hpp"
#include "client/room/entry.hpp"
#include "client/tournament/tournament_session.hpp"
#include "client/training/training.hpp"
#include "proto/address/invite.hpp"

namespace connectn::client {

struct OpenMenu {};

struct ListRooms {
  proto::Server server;
  ListOutput output;
};

struct Replay {
  proto::Invite invite;
  /// Which of the room's games; nothing for the latest.
  std::optional<int> game;
};

/// Replays a local game, or moves that the user has typed, such as `4453`. The record has no room.
struct ReplayPosition {
  proto::Record record;
};

struct PlayOverUnder {
  std::optional<Guess> guess;
};

/// What a command or a form asks for. Each front end carries it out in its own way.
using Activity = std::variant<OpenMenu, Entry, LocalGame, ListRooms, ListGames, ShowLeaderboard,
                              SignIn, Replay, ReplayPosition, PlayOverUnder, VisitTournament,
                              HandoverLink, AnswerChallenge, RejectChallenge, SetUpPhone, Training>;

/// Returns to a game that is open, replays one that is not, and asks about a challenge.
inline Activity activity_for(const GameSummary& game) {
  if (game.local) return ReplayPosition{game.local->record};
  if (game.is_challenge_to_me()) return AnswerChallenge{game};
  if (game.game) return Replay{game.invite, game.game};
  return Entry{.server = game.invite.server,
               .request = proto::request::Resume{game.invite.room},
               .server_is_chosen = true};
}

inline Entry entry_that_accepts(const GameSummary& challenge) {
  return {challenge.invite.server, proto::request::Join{challenge.invite.room}};
}

inline Entry entry_that_sends(const Challenge& challenge) {
  return {challenge.server,
          proto::request::Create{.settings = challenge.settings, .opponent = challenge.opponent}};
}

/// The game or the tournament to go on with after a takeover, if it has brought exactly one.
inline std::optional<Activity> activity_after(const Taken& taken) {
  const Belongings& got = taken.belongings;
  if (taken.has_fault || got.seats.size() + got.entries.size() != 1) return std::nullopt;
  if (got.seats.empty()) {
    const Belongings::Token& entry = got.entries.front();
    return VisitTournament{{taken.server, entry.code}, Entrant{entry.name, !entry.name.empty()}};
  }
  return Entry{.server = taken.server,
               .request = proto::request::Resume{got.seats.front().code},
               .server_is_chosen = true};
}

/// The flags that go with any command.
struct GlobalFlags {
  bool plain = false;
  /// Empty for the saved theme.
  std::string theme;
  bool bell = false;
  std::string ca_file;
};

}  // namespace connectn::client
