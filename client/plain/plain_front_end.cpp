#include "client/plain/plain_front_end.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "client/ladder/alert_text.hpp"
#include "client/menu/board_fields.hpp"
#include "client/menu/settings_fields.hpp"
#include "client/plain/pages/plain_replay.hpp"
#include "client/plain/pages/plain_tournament.hpp"
#include "client/plain/pages/plain_trainer.hpp"
#include "client/plain/plain_lists.hpp"
#include "client/plain/printouts.hpp"
#include "client/plain/tasks/handover_commands.hpp"
#include "client/plain/tasks/key_commands.hpp"
#include "client/plain/tasks/waiting.hpp"
#include "client/platform/system/process.hpp"
#include "client/players/player_lists.hpp"
#include "client/review/drawn_rows.hpp"
#include "client/room/remote_session.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

std::string menu_text(const Menu& menu) {
  std::string text;
  int number = 0;
  for (const MenuItem& item : menu.items()) {
    text += fmt::format("{}. {}: {}\n", ++number, item.label, item.description);
  }
  return text + fmt::format("Type a number from 1 to {}, or quit.", number);
}

/// A script that answers a form's questions in order must meet no new question, so `more_fields`
/// are shown only to a user who types "more". The word is taken at the last question, which never
/// asks for a name.
bool offers_more(const Form& form, std::size_t index) {
  return !form.more_fields.empty() && index + 1 == form.fields.size();
}

std::string question_text(const FormField& field) {
  std::string text = fmt::format("{}? {}", field.label, field.help);
  for (const std::string_view option : field.options) {
    text += fmt::format("{} {}", option == field.options.front() ? " One of:" : ",", option);
  }
  if (!field.options.empty()) text += '.';
  if (!field.value.empty() && !field.secret)
    text += fmt::format(" [{}]", proto::clean_text(field.value, 80));
  return text;
}

}  // namespace

std::optional<proto::Record> fetch_record(const Services& services, Console& console,
                                          const Replay& source) {
  const auto record = query<proto::Record>(services, console, source.invite.server,
                                           proto::request::Record{source.invite.room, source.game});
  if (record) return *record;
  std::ignore = report_failure(console, record.error());
  return std::nullopt;
}

/// Asks each question, and repeats any whose answer the form refuses. Nothing if the input ran out.
std::optional<Activity> PlainFrontEnd::fill_in(Form form) {
  bool answered = true;
  for (std::size_t k = 0; answered && k < form.fields.size(); ++k) {
    if (form.fields[k].is_shortcut) continue;
    answered = ask_for(form, k);
    form.update_follow_ups();
    const std::string note = completes_board(form.fields[k]) ? empty_board_text(form) : "";
    if (answered && !note.empty()) console_.say(note);
  }
  while (answered) {
    const auto submitted = form.submit();
    if (submitted) return *submitted;
    console_.say(submitted.error().message);
    answered = !form.fields.empty() && ask_for(form, submitted.error().field);
  }
  if (console_.input_ended()) console_.complain("The input ended before the questions did.");
  return std::nullopt;
}

int PlainFrontEnd::run(const Activity& activity) {
  return run_asking_for_password(services_.credentials, console_, [&] {
    return std::visit([this](const auto& it) { return carry_out(it); }, activity);
  });
}

Attempt PlainFrontEnd::carry_out(const OpenMenu& /*menu*/) {
  if (services_.preferences.fault()) console_.complain(*services_.preferences.fault());
  in_menu_ = true;
  int status = exit_success;
  console_.say(menu_text(menu_));
  while (const auto line = read_menu_choice()) {
    const std::string word = proto::ascii_lower(proto::trimmed(*line));
    if (word == "quit" || word == "q") break;
    if (word == next_game_word) status = run_if_chosen(next_waiting_game());
    if (const auto number =
            proto::parse_whole_number(word, 1, static_cast<int>(menu_.items().size()))) {
      const auto activity = fill_in(menu_.items()[static_cast<std::size_t>(*number - 1)].form());
      if (!activity) return exit_failure;
      if (!std::holds_alternative<OpenMenu>(*activity)) status = run(*activity);
    }
    if (console_.input_ended() || console_.interrupted()) break;
    console_.say(menu_text(menu_));
  }
  return status;
}

std::optional<std::string> PlainFrontEnd::read_menu_choice() {
  watch().read_saved_files();
  const Subscription reading = watch().keep_reading_saved_files();
  // The user has seen what happened in the game that they have just left.
  watch().take_alerts();
  std::string told;
  while (!console_.peek_line() && !console_.input_ended()) {
    for (const proto::Alert& alert : watch().take_alerts()) {
      console_.say(alert.message);
      if (rings_bell()) console_.ring();
    }
    const std::string waiting = waiting_count_text(watch().waiting_games());
    if (std::exchange(told, waiting) != waiting && !waiting.empty()) {
      console_.say(fmt::format("{} Type {} to go there.", waiting, next_game_word));
    }
    if (!console_.wait()) return std::nullopt;
  }
  return console_.read_line();
}

std::optional<Activity> PlainFrontEnd::next_waiting_game() {
  while (!watch().has_settled()) {
    if (!console_.wait_without_reading()) return std::nullopt;
  }
  const std::vector<GameSummary> waiting = watch().waiting_games();
  if (!waiting.empty()) return activity_for(waiting.front());
  console_.say(nothing_waits_text);
  return std::nullopt;
}

AlertWatch& PlainFrontEnd::watch() {
  return watch_ ? *watch_ : watch_.emplace(services_, flags_.ca_file);
}

int PlainFrontEnd::run_if_chosen(const std::optional<Activity>& activity) {
  return activity ? run(*activity) : exit_success;
}

Attempt PlainFrontEnd::carry_out(const AnswerChallenge& asked) {
  return run_if_chosen(choose_answer(console_, asked.challenge));
}

Attempt PlainFrontEnd::carry_out(const RejectChallenge& reject) {
  return tell_result(console_, RejectAttempt(services_, reject));
}

Attempt PlainFrontEnd::carry_out(const SetUpPhone& phone) {
  const auto setup = await_answer(console_, PhoneAttempt(services_, phone));
  if (!setup) return report_failure(console_, setup.error());
  console_.say(setup->text());
  return exit_success;
}

Attempt PlainFrontEnd::carry_out(const Training& training) {
  PlainTrainer page(services_.scheduler, console_, exercises_for(services_, training));
  do {
    if (const auto status = page.step()) return *status;
  } while (console_.wait());
  return exit_failure;
}

Attempt PlainFrontEnd::carry_out(const Entry& entry) {
  const auto* resume = std::get_if<proto::request::Resume>(&entry.request);
  const bool names_room = resume != nullptr && !resume->room.empty();
  std::optional<GameSummary> next;
  {
    RemoteSession session(services_, entry);
    PlainGame game(
        services_.scheduler, session, console_,
        {.stay = names_room ? PlainGame::Stay::until_input_ends : PlainGame::Stay::whole_game,
         .bell = rings_bell(),
         .other_games = [this]() -> const AlertWatch& { return watch(); }});
    const Attempt status = game.play();
    if (!game.next_game()) return status;
    next = game.next_game();
  }
  // The session has hung up, so the server knows that nobody looks at that game any more.
  return run(activity_for(*next));
}

Attempt PlainFrontEnd::carry_out(const LocalGame& game) {
  const auto named = fill_in(menu_.names_form(game));
  if (!named) return exit_failure;
  LocalSession session(services_.scheduler, std::get<LocalGame>(*named), &services_.local_games);
  return PlainGame(services_.scheduler, session, console_, {.bell = rings_bell()}).play();
}

Attempt PlainFrontEnd::carry_out(const ListRooms& list) {
  const auto rooms = query<proto::Rooms>(services_, console_, list.server, proto::request::List{},
                                         list.output.format);
  if (!rooms) return report_failure(console_, rooms.error());
  return write_list(console_, list.output, rooms_text(*rooms, list.server, list.output.format));
}

Attempt PlainFrontEnd::carry_out(const ListGames& list) {
  const GameList found(services_, list);
  while (!found.is_complete()) {
    if (!console_.wait_without_reading()) return exit_failure;
  }
  Attempt status = exit_success;
  for (const ServerError& problem : found.problems()) {
    const Attempt failure = report_failure(console_, problem);
    // A server that wants its password is not forgotten because another one is down.
    if (status) status = failure;
  }
  for (const std::string& note : found.notes()) console_.complain(note);
  const std::vector<GameSummary> games = found.games();
  if (games.empty() && !found.problems().empty()) return status;
  if (const auto& player = found.profile(); player && list.output.format == ListFormat::text) {
    console_.say(profile_text(*player));
  }
  const int written =
      write_list(console_, list.output, games_text(games, list.output.format, in_menu_));
  if (written != exit_success) return written;
  if (in_menu_ && (!games.empty() || list.player) && status) {
    return run_if_chosen(choose_among_games(console_, list, games));
  }
  return status;
}

Attempt PlainFrontEnd::carry_out(const ShowLeaderboard& leaderboard) {
  const ListFormat format = leaderboard.output.format;
  const auto best = await_list(console_, LeaderboardQuery(services_, leaderboard), format);
  if (!best) return report_failure(console_, best.error());
  const int status = write_list(console_, leaderboard.output, leaderboard_text(*best, format));
  // A script's next line is meant for the menu.
  if (!in_menu_ || !console_.interactive()) return status;
  return run_if_chosen(choose_on_leaderboard(console_, leaderboard.server, *best));
}

Attempt PlainFrontEnd::carry_out(const VisitTournament& visit) {
  return PlainTournament(services_, visit, console_, rings_bell()).play();
}

Attempt PlainFrontEnd::carry_out(const SignIn& sign_in) {
  return sign_in_plainly(services_, console_, sign_in);
}

Attempt PlainFrontEnd::carry_out(const HandoverLink& link) {
  const auto [status, next] = take_over(services_, console_, link, /*may_change_player=*/false);
  return next ? run(*next) : status;
}

Attempt PlainFrontEnd::carry_out(const Replay& replay) {
  const auto record = fetch_record(services_, console_, replay);
  return record ? carry_out(ReplayPosition{*record}) : exit_failure;
}

Attempt PlainFrontEnd::carry_out(const ReplayPosition& position) {
  replay_plainly(services_.scheduler, console_, position.record);
  return exit_success;
}

Attempt PlainFrontEnd::carry_out(const PlayOverUnder& over_under) {
  std::optional<Guess> guess = over_under.guess;
  while (!guess) {
    console_.say("Over 5, Under 5 or Equal to 5? Type over, under or equal.");
    const auto line = console_.read_line();
    if (!line) {
      if (console_.input_ended()) console_.complain("The input ended before a guess.");
      return exit_failure;
    }
    guess = parse_guess(*line);
  }
  console_.say(verdict_text(*guess, draw_number()));
  return exit_success;
}

bool PlainFrontEnd::take_drawn_board(Form& form, std::size_t index, std::string first_line) {
  if (console_.interactive() && !console_.peek_line())
    console_.say("An empty line ends the board.");
  std::string drawing = std::move(first_line);
  while (const auto line = console_.read_line()) {
    drawing += '\n' + *line;
    if (!is_drawn_row(*line)) break;
  }
  const auto taken = take_position(form, index, drawing);
  console_.say(taken ? *taken : taken.error());
  return taken.has_value();
}

bool PlainFrontEnd::ask_for(Form& form, std::size_t index) {
  for (;;) {
    FormField& field = form.fields[index];
    if (offers_more(form, index))
      console_.say("For more rules, such as the swap rule, first type more.");
    if (!field.secret || !console_.interactive()) console_.say(question_text(field));
    const auto line =
        field.secret ? console_.read_secret(question_text(field)) : console_.read_line();
    if (!line) return false;
    const std::string typed(proto::trimmed(*line));
    if (typed.empty()) return true;
    if (offers_more(form, index) && proto::ascii_lower(typed) == "more") {
      form.show_more();
      continue;
    }
    if (field.is_position && is_drawn_row(typed)) {
      if (take_drawn_board(form, index, typed)) return true;
      continue;
    }
    const auto option = std::ranges::find(field.options, proto::ascii_lower(typed));
    if (field.options.empty() || option != field.options.end()) {
      field.value = field.options.empty() ? typed : *option;
      update_board_fields(form, index);
      return true;
    }
  }
}

}  // namespace connectn::client
