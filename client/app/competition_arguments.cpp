#include "client/app/competition_arguments.hpp"

#include <fmt/format.h>

#include <cassert>
#include <limits>

#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {
namespace {

using proto::Bounds;

constexpr int most_duel_games = 1'000'000;
constexpr int most_duel_jobs = 64;
constexpr std::string_view level_prefix = "level:";
constexpr TimeControl usual_tournament_clock{Millis(180'000), Millis(2'000)};

int count_from_zero(ArgumentReader& in, std::string_view argument, std::string_view text,
                    int most) {
  const auto count = proto::parse_whole_number(proto::trimmed(text), 0, most);
  if (!count) in.refuse(argument, fmt::format("Give a whole number from 0 to {}.", most));
  return count.value_or(0);
}

Millis seconds_in(ArgumentReader& in, std::string_view argument, std::string_view text,
                  double least, double most) {
  text = proto::trimmed(text);
  if (text.ends_with('s')) text = proto::trimmed(text.substr(0, text.size() - 1));
  const auto seconds = proto::parse_decimal(text, least, most);
  if (!seconds) in.refuse(argument, fmt::format("Give seconds, from {} to {}.", least, most));
  return std::chrono::round<Millis>(std::chrono::duration<double>(seconds.value_or(least)));
}

EngineSpec engine_in(ArgumentReader& in, std::string_view argument, std::string_view text) {
  EngineSpec engine{std::string(proto::trimmed(text))};
  if (engine.command.empty()) in.refuse(argument, "An engine is a command, or level:1 to level:5.");
  if (proto::ascii_lower(engine.command).starts_with(level_prefix)) {
    const auto level = proto::trimmed(std::string_view(engine.command).substr(level_prefix.size()));
    engine.level = proto::parse_whole_number(level, 1, Bounds::bot_level);
    if (!engine.level) in.refuse(argument, "The built-in engines are level:1 to level:5.");
  }
  if (const auto& time = in.typed().move_time) {
    engine.move_time = seconds_in(in, "move-time", *time, 0.001, Bounds::clock_seconds);
  }
  return engine;
}

proto::TournamentFormat format_in(ArgumentReader& in) {
  using enum proto::TournamentFormat;
  const Arguments& typed = in.typed();
  if (!typed.format) return typed.minutes ? arena : round_robin;
  std::string word = proto::ascii_lower(proto::trimmed(*typed.format));
  std::erase_if(word, [](char c) { return c == '-' || c == '_' || c == ' '; });
  if (word == "arena") return arena;
  if (word != "roundrobin") in.refuse("format", "The formats are round-robin and arena.");
  return round_robin;
}

proto::TournamentPlan plan_in(ArgumentReader& in) {
  const Arguments& typed = in.typed();
  proto::TournamentPlan plan{.format = format_in(in), .settings = in.settings()};
  if (!typed.clock) plan.settings.clock = usual_tournament_clock;
  if (!plan.settings.clock) in.refuse("clock", "A tournament needs one, so that every game ends.");
  if (typed.title) {
    plan.title = proto::trimmed(*typed.title);
    const auto fault = proto::text_fault(*plan.title, Bounds::title_length);
    if (fault) in.refuse("title", "The title " + *fault + '.');
  }
  const bool is_arena = plan.format == proto::TournamentFormat::arena;
  if (typed.games && is_arena) in.refuse("games", "An arena lasts for --minutes.");
  if (typed.minutes && !is_arena) in.refuse("minutes", "A round robin lasts for its --games.");
  if (typed.games) plan.games = in.number("games", *typed.games, Bounds::games_for_each_pair);
  if (typed.minutes) plan.minutes = in.number("minutes", *typed.minutes, Bounds::arena_minutes);
  if (typed.first_move) {
    plan.first_move =
        seconds_in(in, "first-move", *typed.first_move, 1, Bounds::first_move_seconds);
  }
  plan.random_opening = count_from_zero(in, "random-opening", typed.random_opening.value_or("0"),
                                        Bounds::random_opening);
  if (plan.random_opening > 0 && (typed.swap || typed.rated)) {
    in.refuse("random-opening", "That goes with neither --swap nor --rated.");
  }
  return plan;
}

/// Such as "Ada (bot.py)": a class has many of each file, and one person may have several.
std::string entrant_name(const std::string& owner, const EngineSpec& engine) {
  if (owner.empty()) return engine_label(engine);
  const std::string label = fmt::format(" ({})", engine_label(engine));
  return proto::clean_text(owner, Bounds::name_length - proto::count_code_points(label)) + label;
}

}  // namespace

DuelSettings read_duel(ArgumentReader& in) {
  const Arguments& typed = in.typed();
  DuelSettings duel{.engines = {engine_in(in, "subject", typed.duelists.x),
                                engine_in(in, "subject", typed.duelists.o)},
                    .shape = in.shape(),
                    .seed = random_seed(),
                    .jobs = in.number("jobs", typed.jobs, most_duel_jobs),
                    .json = typed.json};
  if (typed.games) duel.games = in.number("games", *typed.games, most_duel_games);
  if (typed.seed) {
    duel.seed = static_cast<std::uint64_t>(
        count_from_zero(in, "seed", *typed.seed, std::numeric_limits<int>::max()));
  }
  if (typed.random_opening) {
    duel.opening_plies =
        count_from_zero(in, "random-opening", *typed.random_opening, Bounds::random_opening);
  }
  return duel;
}

Command read_tournament_command(ArgumentReader& in, std::string_view verb) {
  using enum ControlTournament::Action;
  const Arguments& typed = in.typed();
  if (verb == "create") return TournamentCommand{OrganizeTournament{in.server(), plan_in(in)}};
  const proto::Invite invite = in.invite(proto::InviteTo::tournament);
  if (verb == "start") return TournamentCommand{ControlTournament{invite, start}};
  if (verb == "stop") return TournamentCommand{ControlTournament{invite, stop}};
  if (verb == "standings") return TournamentCommand{ShowStandings{invite, in.format()}};
  if (verb == "withdraw") {
    return TournamentCommand{WithdrawEntry{invite, in.name()}};
  }
  if (verb == "watch") return Activity{VisitTournament{invite}};
  assert(verb == "enter");
  // A tournament's link may be posted anywhere, so the login name is no default here.
  const std::string name = in.name().value_or(typed.saved_name.value_or(""));
  const Activity visit = VisitTournament{invite, Entrant{name, in.name().has_value()}};
  return typed.engine ? with_engine(in, visit) : visit;
}

Command with_engine(ArgumentReader& in, const Activity& activity) {
  const Arguments& typed = in.typed();
  const EngineSpec engine = engine_in(in, "engine", *typed.engine);
  if (const auto* entry = std::get_if<Entry>(&activity)) return PlayWithEngine{engine, *entry};
  if (const auto* local = std::get_if<LocalGame>(&activity)) {
    LocalGame game = *local;
    if (!in.name()) game.names.x = engine_label(engine);
    if (game.lacks_name(Seat::o)) game.names.o = typed.usual_name;
    return PlayWithEngine{engine, game};
  }
  VisitTournament visit = std::get<VisitTournament>(activity);
  visit.entrant->engine = engine.command;
  if (!in.name()) visit.entrant->name = entrant_name(visit.entrant->name, engine);
  return PlayWithEngine{engine, visit};
}

}  // namespace connectn::client
