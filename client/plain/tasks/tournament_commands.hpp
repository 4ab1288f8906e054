#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/platform/console/console.hpp"
#include "client/players/list_output.hpp"
#include "client/tournament/organizer.hpp"

/// The tournament commands that ask once, print, and end.
namespace connectn::client {

struct StartTournament {
  proto::Invite invite;
  /// Otherwise a person is asked first, if entrants are missing.
  bool is_sure = false;
};

struct StopTournament {
  proto::Invite invite;
};

struct RemoveEntry {
  proto::Invite invite;
  std::string name;
  bool hide = false;
};

struct WithdrawEntry {
  proto::Invite invite;
  /// Which entry to withdraw, if several are saved.
  std::optional<std::string> name;
};

struct RenameEntry {
  proto::Invite invite;
  /// Which entry to rename, if several are saved.
  std::optional<std::string> name;
  std::string new_name;
};

struct ShowStandings {
  proto::Invite invite;
  ListOutput output;
  bool cross = false;
};

struct ShowTournamentGames {
  proto::Invite invite;
  ListOutput output;
};

using TournamentCommand =
    std::variant<OrganizeTournament, StartTournament, StopTournament, RemoveEntry, WithdrawEntry,
                 RenameEntry, ShowStandings, ShowTournamentGames>;

/// Returns the exit status.
int carry_out(const Services& services, Console& console, const TournamentCommand& command);

/// Prints the command and the link with which to enter a tournament.
void say_how_to_enter(Console& console, const Invitation& invitation);

}  // namespace connectn::client
