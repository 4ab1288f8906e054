#include "client/plain/tasks/tournament_commands.hpp"

#include <fmt/format.h>

#include "client/plain/tasks/saved_tokens.hpp"
#include "client/plain/tasks/waiting.hpp"
#include "client/platform/system/process.hpp"
#include "client/tournament/all_games.hpp"
#include "client/tournament/results_text.hpp"
#include "client/tournament/standings_text.hpp"

namespace connectn::client {
namespace {

Attempt print_standings(Console& console, const Answer<proto::Standings>& standings) {
  if (!standings) return report_failure(console, standings.error());
  console.say(standings_text(*standings));
  return exit_success;
}

Attempt run_once(const Services& services, Console& console, const OrganizeTournament& wanted) {
  const auto organized = await_answer(console, OrganizeAttempt(services, wanted));
  if (!organized) return report_failure(console, organized.error());
  const auto& [invite, invitation] = *organized;
  console.say(fmt::format("Tournament {}{}. {}", invite.room,
                          wanted.plan.title ? ": " + *wanted.plan.title : "",
                          plan_text(wanted.plan)));
  console.say(encryption_sentence(invite.server));
  say_how_to_enter(console, invitation);
  console.say("Then, on this machine:");
  for (const char* verb : {"watch", "start", "standings"}) {
    console.say(fmt::format("    connectn tournament {} {}", verb, invite.text()));
  }
  return exit_success;
}

Answer<proto::Standings> standings_now(const Services& services, Console& console,
                                       const proto::Invite& invite) {
  return await_answer(console, Query<proto::Standings>(services, invite.server,
                                                       proto::request::Follow{invite.room}));
}

Attempt run_once(const Services& services, Console& console, const StartTournament& start) {
  const proto::Invite& invite = start.invite;
  if (console.interactive() && !start.is_sure) {
    const auto now = standings_now(services, console, invite);
    if (!now) return report_failure(console, now.error());
    const std::string doubt = doubt_about_starting(*now);
    if (!doubt.empty() && !agrees(console, doubt + " Start anyway?")) {
      console.say("The tournament has not been started.");
      return exit_failure;
    }
  }
  const auto request = [&](const std::string& token) {
    return proto::request::Start{invite.room, token};
  };
  return print_standings(console, ask_as_organizer(services, console, invite, request));
}

Attempt run_once(const Services& services, Console& console, const StopTournament& stop) {
  const auto request = [&](const std::string& token) {
    return proto::request::Stop{stop.invite.room, token};
  };
  return print_standings(console, ask_as_organizer(services, console, stop.invite, request));
}

Attempt run_once(const Services& services, Console& console, const RemoveEntry& entry) {
  const auto request = [&](const std::string& token) {
    return proto::request::Remove{entry.invite.room, token, entry.name, entry.hide};
  };
  const auto standings = ask_as_organizer(services, console, entry.invite, request);
  if (standings) console.say(entry.hide ? "Removed the entrant." : "Removed " + entry.name + '.');
  return print_standings(console, standings);
}

Attempt run_once(const Services& services, Console& console, const WithdrawEntry& entry) {
  const auto standings = ask_as_entrant(services, console,
                                        {.invite = entry.invite,
                                         .name = entry.name,
                                         .request = proto::request::Withdraw{entry.invite.room}});
  if (!standings) return report_failure(console, standings.error());
  console.say(standings->status == proto::TournamentStatus::over
                  ? outcome_text(*standings)
                  : standings->you.value_or(proto::Standing{}).name + " has withdrawn.");
  return exit_success;
}

Attempt run_once(const Services& services, Console& console, const RenameEntry& entry) {
  // Renaming is entering, which later on would keep the name but end a pause or a withdrawal.
  const auto now = standings_now(services, console, entry.invite);
  if (!now) return report_failure(console, now.error());
  if (now->status != proto::TournamentStatus::waiting) {
    return report_failure(console, {"A name can be changed only before the tournament starts."});
  }
  const auto standings = ask_as_entrant(
      services, console,
      {entry.invite, entry.name, entry.new_name, proto::request::Follow{entry.invite.room}});
  if (!standings) return report_failure(console, standings.error());
  const std::string name = standings->you.value_or(proto::Standing{}).name;
  if (name != entry.new_name) return report_failure(console, {name_kept_text(name)});
  console.say(
      fmt::format("Your entry is now called {}. Enter again, to play under that name.", name));
  return exit_success;
}

Attempt run_once(const Services& services, Console& console, const ShowStandings& show) {
  const ListFormat format = show.output.format;
  const proto::request::Follow request{.tournament = show.invite.room, .cross = show.cross};
  const auto standings =
      query<proto::Standings>(services, console, show.invite.server, request, format);
  if (!standings) return report_failure(console, standings.error());
  return write_list(
      console, show.output,
      show.cross ? cross_table_text(*standings, format) : standings_text(*standings, format));
}

Attempt run_once(const Services& services, Console& console, const ShowTournamentGames& show) {
  const AllGames asked(services, show.invite);
  const auto games = await_answer(console, asked);
  if (!games) return report_failure(console, games.error());
  tell_of_encryption(console, asked.link(), show.output.format);
  return write_list(console, show.output, tournament_games_text(*games, show.output.format));
}

}  // namespace

int carry_out(const Services& services, Console& console, const TournamentCommand& command) {
  return run_asking_for_password(services.credentials, console, [&] {
    return std::visit([&](const auto& it) { return run_once(services, console, it); }, command);
  });
}

void say_how_to_enter(Console& console, const Invitation& invitation) {
  if (!invitation.link.empty()) {
    console.say("For the projector, and to enter from a browser:");
    console.say("    " + invitation.link);
    const std::string& caveat = invitation.link_caveat;
    if (!caveat.empty() && caveat != invitation.caveat) console.say(caveat);
  }
  console.say("To enter from a terminal, with --engine COMMAND if a program plays:");
  console.say("    " + invitation.command);
  if (!invitation.caveat.empty()) console.say(invitation.caveat);
}

}  // namespace connectn::client
