#include "client/plain/tournament_commands.hpp"

#include <fmt/format.h>

#include "client/plain/waiting.hpp"
#include "client/platform/process.hpp"
#include "client/session/standings_text.hpp"
#include "client/session/tournament_entry.hpp"

namespace connectn::client {
namespace {

int fail_with(Console& console, const SeatSearch& search, const std::string& otherwise) {
  console.complain(search.faults.empty() ? otherwise : search.faults.front().message);
  return exit_failure;
}

proto::Server server_for_token(const HeldSeat& held, const proto::Server& asked) {
  return with_certificates(*route_to(held.seat(), asked), asked.ca_file);
}

int run_once(const Services& services, Console& console, const OrganizeTournament& wanted) {
  const auto organized = await_answer(console, OrganizeAttempt(services, wanted));
  if (!organized) return exit_failure;
  const auto& [invite, invitation] = *organized;
  console.say(fmt::format("Tournament {}{}. {}", invite.room,
                          wanted.plan.title ? ": " + *wanted.plan.title : "",
                          plan_text(wanted.plan)));
  say_how_to_enter(console, invitation);
  console.say("Then, on this machine:");
  for (const char* verb : {"watch", "start", "standings"}) {
    console.say(fmt::format("    connectn tournament {} {}", verb, invite.text()));
  }
  return exit_success;
}

int run_once(const Services& services, Console& console, const ControlTournament& control) {
  const auto& [invite, action] = control;
  const SeatStore store = organizer_store(services.seats);
  const SeatSearch search = store.take_in_room(invite, "");
  if (!search.seat) {
    return fail_with(
        console, search,
        search.in_use ? "Another connectn is starting or stopping that tournament."
                      : fmt::format("Only its organizer can start or stop {}. That takes the file "
                                    "that `connectn tournament create` saved in {}.",
                                    invite.text(), store.folder().string()));
  }
  const std::string& token = search.seat->seat().token;
  const proto::Request request = action == ControlTournament::Action::start
                                     ? proto::Request(proto::request::Start{invite.room, token})
                                     : proto::request::Stop{invite.room, token};
  const auto standings = await_answer(
      console,
      Query<proto::Standings>(services, server_for_token(*search.seat, invite.server), request));
  if (!standings) return exit_failure;
  console.say(standings_text(*standings));
  return exit_success;
}

/// Only a connection that has entered can withdraw.
class Withdrawal {
 public:
  Withdrawal(const Services& services, const proto::Server& server, const SavedSeat& entry)
      : conversation_(
            services, server, [this, entry](const Login& /*login*/) { send(entry); },
            [this](const std::string& why) { answer_ = std::unexpected(why); }, false) {}

  const std::optional<Answer<proto::Standings>>& answer() const { return answer_; }

 private:
  void send(const SavedSeat& entry) {
    const std::string& code = entry.invite.room;
    conversation_.expect<proto::Entered>(proto::request::Enter{code, entry.name, entry.token},
                                         [](const proto::Entered& /*entered*/) {});
    conversation_.expect<proto::Standings>(proto::request::Withdraw{code},
                                           [this](const proto::Standings& it) { answer_ = it; });
  }

  std::optional<Answer<proto::Standings>> answer_;
  Conversation conversation_;
};

int run_once(const Services& services, Console& console, const WithdrawEntry& wanted) {
  const proto::Invite& invite = wanted.invite;
  int matches = 0;
  const SeatSearch search =
      entry_store(services.seats).take(invite.room, "", [&](const SavedSeat& saved) {
        const bool fits =
            route_to(saved, invite.server) && saved.name == wanted.name.value_or(saved.name);
        matches += fits ? 1 : 0;
        return fits;
      });
  if (!search.seat) {
    return fail_with(console, search,
                     search.in_use ? "That entry is in use. First end the connectn that plays it."
                                   : "No such entry is saved here.");
  }
  if (!wanted.name && matches > 1) {
    return fail_with(console, {}, "Several entries are saved here. Choose one with --name.");
  }
  const SavedSeat& entry = search.seat->seat();
  const auto standings = await_answer(
      console, Withdrawal(services, server_for_token(*search.seat, invite.server), entry));
  if (!standings) return exit_failure;
  console.say(standings->status == proto::TournamentStatus::over ? outcome_text(*standings)
                                                                 : entry.name + " has withdrawn.");
  return exit_success;
}

int run_once(const Services& services, Console& console, const ShowStandings& show) {
  const auto standings =
      await_answer(console, Query<proto::Standings>(services, show.invite.server,
                                                    proto::request::Follow{show.invite.room}));
  if (!standings) return exit_failure;
  console.say(standings_text(*standings, show.format));
  return exit_success;
}

}  // namespace

int carry_out(const Services& services, Console& console, const TournamentCommand& command) {
  for (;;) {
    const int status =
        std::visit([&](const auto& it) { return run_once(services, console, it); }, command);
    const auto server = services.credentials.take_password_request();
    if (!server || !ask_for_password(services.credentials, console, *server)) return status;
  }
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
