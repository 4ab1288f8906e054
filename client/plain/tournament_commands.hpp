#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "client/platform/console/console.hpp"
#include "client/players/export_table.hpp"
#include "client/tournament/organizer.hpp"

/// The tournament commands that ask once, print, and end.
namespace connectn::client {

struct ControlTournament {
  enum class Action : std::uint8_t { start, stop };

  proto::Invite invite;
  Action action = Action::start;
};

struct WithdrawEntry {
  proto::Invite invite;
  /// Which entry to withdraw, if several are saved.
  std::optional<std::string> name;
};

struct ShowStandings {
  proto::Invite invite;
  ListFormat format = ListFormat::text;
};

using TournamentCommand =
    std::variant<OrganizeTournament, ControlTournament, WithdrawEntry, ShowStandings>;

/// Returns the exit status.
int carry_out(const Services& services, Console& console, const TournamentCommand& command);

/// Prints the command and the link with which to enter a tournament.
void say_how_to_enter(Console& console, const Invitation& invitation);

}  // namespace connectn::client
