#pragma once

#include <optional>

#include "client/ladder/alert_watch.hpp"
#include "client/link/services.hpp"
#include "client/menu/activity.hpp"
#include "client/menu/menu.hpp"
#include "client/plain/pages/plain_game.hpp"
#include "client/platform/console/console.hpp"

namespace connectn::client {

/// Every activity in lines of text, for screen readers, scripts and terminals that can do no more.
class PlainFrontEnd {
 public:
  PlainFrontEnd(const Services& services, const Menu& menu, Console& console, GlobalFlags flags)
      : services_(services), menu_(menu), console_(console), flags_(std::move(flags)) {}

  /// Returns the exit status.
  int run(const Activity& activity);

 private:
  Attempt carry_out(const OpenMenu& menu);
  Attempt carry_out(const Entry& entry);
  Attempt carry_out(const LocalGame& game);
  Attempt carry_out(const ListRooms& list);
  Attempt carry_out(const ListGames& list);
  Attempt carry_out(const ShowLeaderboard& leaderboard);
  Attempt carry_out(const SignIn& sign_in);
  Attempt carry_out(const HandoverLink& link);
  Attempt carry_out(const Replay& replay);
  Attempt carry_out(const ReplayPosition& position);
  Attempt carry_out(const PlayOverUnder& over_under);
  Attempt carry_out(const VisitTournament& visit);
  Attempt carry_out(const AnswerChallenge& asked);
  Attempt carry_out(const RejectChallenge& reject);
  Attempt carry_out(const SetUpPhone& phone);
  Attempt carry_out(const Training& training);

  /// Waits for a line at the menu, and meanwhile tells what happens in the user's games.
  std::optional<std::string> read_menu_choice();
  /// The first game that waits for the user. If there is none, this says so.
  std::optional<Activity> next_waiting_game();
  /// Starts to follow the user's games, unless that has been done before.
  AlertWatch& watch();
  int run_if_chosen(const std::optional<Activity>& activity);

  bool rings_bell() const { return flags_.bell || services_.preferences.current().bell; }
  bool ask_for(Form& form, std::size_t index);
  /// Reads the other lines of a board that is being pasted, and puts its moves into the field.
  bool take_drawn_board(Form& form, std::size_t index, std::string first_line);
  std::optional<Activity> fill_in(Form form);

  Services services_;
  const Menu& menu_;
  Console& console_;
  GlobalFlags flags_;
  bool in_menu_ = false;
  std::optional<AlertWatch> watch_;
};

/// Fetches a game from its server. On failure, this prints the reason and returns nothing.
std::optional<proto::Record> fetch_record(const Services& services, Console& console,
                                          const Replay& source);

}  // namespace connectn::client
