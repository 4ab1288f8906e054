#include "client/plain/plain_front_end.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/plain/plain_game.hpp"
#include "client/plain/plain_replay.hpp"
#include "client/plain/printouts.hpp"
#include "client/platform/process.hpp"
#include "client/session/query.hpp"
#include "client/session/remote_session.hpp"
#include "proto/json/codec.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

std::string menu_text(const Menu& menu) {
  std::string text;
  int number = 0;
  for (const MenuItem& item : menu.items()) {
    text += fmt::format("{}. {}: {}\n", ++number, item.label, item.blurb);
  }
  return text + fmt::format("Type a number from 1 to {}, or quit.", number);
}

std::string question_text(const FormField& field) {
  std::string text = fmt::format("{}? {}", field.label, field.help);
  for (const std::string_view option : field.options) {
    text += fmt::format("{} {}", option == field.options.front() ? " One of:" : ",", option);
  }
  if (!field.options.empty()) text += '.';
  if (!field.value.empty()) text += fmt::format(" [{}]", proto::clean_text(field.value, 80));
  return text;
}

template <typename Reply>
std::optional<Reply> query(const Services& services, Console& console, const proto::Server& server,
                           const proto::Request& request) {
  const Query<Reply> asked(services.scheduler, services.network, server, request);
  while (!asked.answer()) {
    if (!console.wait_without_reading()) return std::nullopt;
  }
  const Answer<Reply>& answer = *asked.answer();
  if (answer) return *answer;
  console.complain(answer.error());
  return std::nullopt;
}

}  // namespace

std::optional<proto::Record> fetch_record(const Services& services, Console& console,
                                          const Replay& source) {
  return query<proto::Record>(services, console, source.invite.server,
                              proto::request::Record{source.invite.room, source.game});
}

/// Asks each question, and again those that the form finds fault with. Nothing if the input ran
/// out.
std::optional<Activity> PlainFrontEnd::fill_in(Form form) {
  bool answered =
      std::ranges::all_of(form.fields, [&](FormField& field) { return ask_for(field); });
  while (answered) {
    const auto submitted = form.submit();
    if (submitted) return *submitted;
    console_.say(submitted.error().message);
    answered = !form.fields.empty() && ask_for(form.fields[submitted.error().field]);
  }
  if (console_.input_ended()) console_.complain("The input ended before the questions did.");
  return std::nullopt;
}

int PlainFrontEnd::run(const Activity& activity) {
  return std::visit([this](const auto& it) { return carry_out(it); }, activity);
}

int PlainFrontEnd::carry_out(const OpenMenu& /*menu*/) {
  if (services_.profile.fault()) console_.complain(*services_.profile.fault());
  int status = exit_success;
  console_.say(menu_text(menu_));
  while (const auto line = console_.read_line()) {
    const std::string word = proto::ascii_lower(proto::trimmed(*line));
    if (word == "quit" || word == "q") break;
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

int PlainFrontEnd::carry_out(const Entry& entry) {
  RemoteSession session(services_, entry);
  return play(session);
}

int PlainFrontEnd::carry_out(const LocalGame& game) {
  const auto named = fill_in(menu_.names_form(game));
  if (!named) return exit_failure;
  LocalSession session(services_.scheduler, std::get<LocalGame>(*named));
  return play(session);
}

int PlainFrontEnd::carry_out(const ListRooms& list) {
  const auto rooms = query<proto::Rooms>(services_, console_, list.server, proto::request::List{});
  if (!rooms) return exit_failure;
  console_.say(list.json ? proto::trimmed(proto::encode_message(*rooms))
                         : std::string_view(rooms_text(*rooms, list.server)));
  return exit_success;
}

int PlainFrontEnd::carry_out(const Replay& replay) {
  const auto record = fetch_record(services_, console_, replay);
  return record ? carry_out(ReplayPosition{*record}) : exit_failure;
}

int PlainFrontEnd::carry_out(const ReplayPosition& position) {
  replay_plainly(services_.scheduler, console_, position.record);
  return exit_success;
}

int PlainFrontEnd::carry_out(const PlayOverUnder& over_under) {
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

int PlainFrontEnd::play(GameSession& session) {
  const bool bell = flags_.bell || services_.profile.preferences().bell;
  return PlainGame(services_.scheduler, session, console_, bell).play();
}

bool PlainFrontEnd::ask_for(FormField& field) {
  for (;;) {
    console_.say(question_text(field));
    const auto line = console_.read_line();
    if (!line) return false;
    const std::string typed(proto::trimmed(*line));
    if (typed.empty()) return true;
    const auto option = std::ranges::find(field.options, proto::ascii_lower(typed));
    if (field.options.empty() || option != field.options.end()) {
      field.value = field.options.empty() ? typed : *option;
      return true;
    }
  }
}

}  // namespace connectn::client
