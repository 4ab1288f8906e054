#pragma once

#include <optional>

#include "client/link/services.hpp"
#include "client/menu/activity.hpp"
#include "client/menu/menu.hpp"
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
  int carry_out(const OpenMenu& menu);
  int carry_out(const Entry& entry);
  int carry_out(const LocalGame& game);
  int carry_out(const ListRooms& list);
  int carry_out(const ListGames& list);
  int carry_out(const ShowLeaderboard& leaderboard);
  int carry_out(const SignIn& sign_in);
  int carry_out(const Replay& replay);
  int carry_out(const ReplayPosition& position);
  int carry_out(const PlayOverUnder& over_under);
  int carry_out(const VisitTournament& visit);

  bool rings_bell() const { return flags_.bell || services_.profile.preferences().bell; }
  int play(GameSession& session, bool stops_with_input = false);
  int choose_among(std::span<const GameSummary> games);
  bool ask_for(Form& form, std::size_t index);
  std::optional<Activity> fill_in(Form form);

  Services services_;
  const Menu& menu_;
  Console& console_;
  GlobalFlags flags_;
  bool in_menu_ = false;
};

/// Nothing, once it has said why, if the record is not to be had.
std::optional<proto::Record> fetch_record(const Services& services, Console& console,
                                          const Replay& source);

}  // namespace connectn::client
