#include "client/plain/pages/plain_tournament.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/menu/typed_values.hpp"
#include "client/plain/tasks/tournament_commands.hpp"
#include "client/platform/system/process.hpp"
#include "client/tournament/results_text.hpp"
#include "client/tournament/standings_text.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

PlainTournament::PlainTournament(const Services& services, const VisitTournament& visit,
                                 Console& console, bool bell)
    : scheduler_(services.scheduler), console_(console), bell_(bell), session_(services, visit) {}

int PlainTournament::play() {
  while (!step()) {
    // Between games, a script's lines are kept as its next moves.
    const bool reads = game_ || console_.interactive();
    if (!(reads ? console_.wait() : console_.wait_without_reading())) quit(exit_failure);
  }
  return *status_;
}

std::optional<int> PlainTournament::step() {
  if (status_) return status_;
  for (const std::string& news : session_.take_news()) console_.say(news);
  if (view().closed) {
    console_.complain(view().closed->text);
    return status_ = exit_failure;
  }
  if (view().standings && !std::exchange(introduced_, true)) introduce();
  if (!step_game()) return status_;
  if (view().is(proto::TournamentStatus::over)) {
    console_.say(standings_text(*view().standings));
    quit(exit_success);
  }
  while (!status_ && console_.interactive() && (console_.peek_line() || console_.input_ended())) {
    obey(proto::trimmed(console_.read_line().value_or("quit")));
  }
  if (status_ || !introduced_) return status_;
  report_standings();
  if (pause_ || !session_.has_next_game()) return std::nullopt;
  game_ = session_.start_next_game();
  game_page_ =
      std::make_unique<PlainGame>(scheduler_, *game_, console_, PlainGame::Options{.bell = bell_});
  return std::nullopt;
}

bool PlainTournament::step_game() {
  if (!game_) return true;
  const auto status = game_page_->step();
  if (!status) return false;
  // Quitting a running game quits the tournament too, and the game has said how to return.
  if (!game_->has_ended()) status_ = status;
  game_page_.reset();
  game_.reset();
  owes_standings_ = true;
  if (console_.interactive()) pause(pause_between_games(view()));
  return !status_;
}

void PlainTournament::introduce() {
  const proto::Standings& standings = *view().standings;
  const std::string plan = plan_text(standings.plan);
  const std::string title = standings.plan.title.value_or("");
  // A default title, such as "Round robin", is already the start of the plan.
  console_.say(plan.starts_with(title) ? plan : fmt::format("{}. {}", title, plan));
  console_.say(encryption_sentence(view().invite.server));
  if (view().is(proto::TournamentStatus::over)) return;
  if (view().name) {
    console_.say(fmt::format(
        "You have entered as {}. Your games begin by themselves{}.", *view().name,
        view().is(proto::TournamentStatus::waiting) ? ", once the organizer has started" : ""));
  } else if (view().takes_entries()) {
    say_how_to_enter(console_, view().invitation);
  }
  if (console_.interactive()) obey("help");
}

void PlainTournament::report_standings() {
  const std::string exclusion = exclusion_text(view());
  if (std::exchange(told_exclusion_, exclusion) != exclusion) {
    console_.say(exclusion.empty()
                     ? "You are back in the tournament."
                     : exclusion + (view().can_enter_again() ? " Type enter to play on." : ""));
  }
  if (pause_ || (view().name && !owes_standings_)) return;
  // The time that is left changes by itself, and is no news.
  proto::Standings timeless = *view().standings;
  timeless.ends_in.reset();
  if (timeless.forfeit_in) timeless.forfeit_in = Millis::zero();
  std::string text = standings_text(timeless);
  if (text == printed_standings_) return;
  printed_standings_ = std::move(text);
  owes_standings_ = false;
  console_.say(standings_text(*view().standings));
  if (!view().name) return pause(report_every);
  if (console_.interactive()) pause(pause_between_games(view()));
}

void PlainTournament::pause(Millis time) {
  pause_ = scheduler_.after(time, [this] { pause_.reset(); });
}

void PlainTournament::obey(std::string_view typed) {
  const std::string line = proto::ascii_lower(typed);
  if (line.empty()) return;
  if (line == "quit" || line == "q") return quit(exit_success);
  if (line == "standings" && view().standings)
    return console_.say(standings_text(*view().standings));
  if (line == "withdraw" && view().name) return session_.withdraw();
  if (line == "enter" && view().can_enter_again()) return session_.enter_again();
  if (!view().can_rename()) {
    return console_.say(view().name ? "Between games you can type standings, withdraw or quit."
                                    : "You can type standings or quit.");
  }
  constexpr std::string_view rename_word = "name ";
  if (!line.starts_with(rename_word)) {
    return console_.say(
        "Between games you can type standings, withdraw or quit. To change your name before the "
        "start, type for example: name Ada");
  }
  const auto name = parse_name(typed.substr(rename_word.size()));
  if (!name) return console_.say(name.error());
  session_.rename(*name);
}

void PlainTournament::quit(int status) {
  status_ = status;
  if (const std::string words = parting_text(view()); !words.empty()) console_.say(words);
}

}  // namespace connectn::client
