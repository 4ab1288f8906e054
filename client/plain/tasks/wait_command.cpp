#include "client/plain/tasks/wait_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "client/ladder/alert_text.hpp"
#include "client/ladder/alert_watch.hpp"
#include "client/platform/system/process.hpp"
#include "client/players/player_lists.hpp"

namespace connectn::client {
namespace {

void print_waiting_games(Console& console, const std::vector<GameSummary>& games, bool as_json) {
  if (as_json) return console.say(json_lines(waiting_table(games)));
  for (const GameSummary& game : games) {
    console.say(fmt::format("{}: {}", waiting_game_text(game), command_for(game)));
  }
}

/// Says once what keeps a server's games from being followed, however long that lasts.
class ProblemReporter {
 public:
  explicit ProblemReporter(Console& console) : console_(console) {}

  void report(const AlertWatch& watch) {
    for (const AlertSource& source : watch.sources()) {
      const std::string address = source.saved().server.text();
      if (source.stage() == AlertSource::Stage::following) unreachable_.erase(address);
      if (source.problem().empty()) continue;
      const bool is_news = source.stage() == AlertSource::Stage::unreachable
                               ? unreachable_.insert(address).second
                               : told_.insert(source.problem()).second;
      if (is_news) console_.complain(source.problem());
    }
  }

 private:
  Console& console_;
  std::set<std::string> unreachable_;
  std::set<std::string> told_;
};

int give_up_waiting(Console& console, AlertWatch& watch, const WaitForTurn& wanted) {
  // The user's last open game may have ended just now.
  const std::vector<proto::Alert> alerts = watch.take_alerts();
  if (!alerts.empty()) console.complain(alerts.back().message);
  const auto has_problem = [](const AlertSource& source) { return !source.problem().empty(); };
  if (std::ranges::any_of(watch.sources(), has_problem)) {
    console.complain("So there is nothing to wait for.");
    return exit_failure;
  }
  console.complain(
      fmt::format("There is nothing to wait for: you have no open game{}, and no player who could "
                  "be challenged.",
                  wanted.server ? " on " + wanted.server->text() : ""));
  return exit_failure;
}

/// That nothing waits is known only if every server has answered.
int status_after_timeout(Console& console, const AlertWatch& watch) {
  int status = exit_nothing_waits;
  for (const AlertSource& source : watch.sources()) {
    if (source.stage() == AlertSource::Stage::connecting) {
      console.complain(fmt::format("{} has not answered in time.", source.saved().server.text()));
      status = exit_failure;
    }
    const bool has_refused =
        source.stage() == AlertSource::Stage::ended && !source.problem().empty();
    if (has_refused || source.stage() == AlertSource::Stage::unreachable) status = exit_failure;
  }
  return status;
}

}  // namespace

int wait_for_turn(const Services& services, Console& console, const WaitForTurn& wanted) {
  AlertWatch watch(services, wanted.ca_file, wanted.server);
  const Subscription reading = watch.keep_reading_saved_files();
  bool is_time_up = false;
  const Subscription timeout =
      wanted.timeout ? services.scheduler.after(*wanted.timeout, [&] { is_time_up = true; })
                     : nullptr;
  ProblemReporter problems(console);
  for (const std::string& fault : services.credentials.keys().faults()) console.complain(fault);
  do {
    // The quickest server must not decide alone what is printed.
    if (!watch.has_settled()) continue;
    problems.report(watch);
    if (const std::vector<GameSummary> games = watch.waiting_games(); !games.empty()) {
      print_waiting_games(console, games, wanted.as_json);
      return exit_success;
    }
    if (std::ranges::none_of(watch.sources(), &AlertSource::may_alert)) {
      return give_up_waiting(console, watch, wanted);
    }
    if (is_time_up) return status_after_timeout(console, watch);
  } while (console.wait_without_reading());
  return exit_failure;
}

}  // namespace connectn::client
