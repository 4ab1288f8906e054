#pragma once

#include <fmt/format.h>

#include "client/commands/shared/common_arguments.hpp"
#include "client/commands/shared/game_arguments.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/numbers.hpp"

namespace connectn::client {

struct TournamentCreateCommand final : Command {
  proto::Server server;
  /// Nothing if `--format` is left out, as the default depends on `--minutes`.
  std::optional<proto::TournamentFormat> format;
  proto::TournamentPlan plan{.settings = {.clock = default_tournament_clock}};

  void declare(Parser& parser) override {
    using proto::Bounds;
    add_server(parser, server);
    parser.option("--format", "FORMAT",
                  tournament_format_names() + " (default: round-robin, but arena with --minutes)",
                  [this](std::string_view text) { format = read_tournament_format(text); });
    parser.option("--title", "TITLE", "The tournament's title",
                  [this](std::string_view text) { plan.title = read_tournament_title(text); });
    parser.option("--games", "COUNT", "For each pair of a round robin (default: 2)",
                  count_into(plan.games, 1, Bounds::games_for_each_pair));
    parser.option("--minutes", "COUNT", "How long an arena lasts (default: 20)",
                  count_into(plan.minutes, 1, Bounds::arena_minutes));
    parser.option("--first-move", "SECONDS",
                  "Whoever takes longer to make a first move loses (default: 30)",
                  [this](std::string_view text) {
                    plan.first_move = read_seconds(text, 1, Bounds::first_move_seconds);
                  });
    add_random_opening(parser, plan.random_opening);
    parser.option("--seed", "SEED", "Repeats the random openings of an earlier tournament",
                  [this](std::string_view text) { plan.seed = read_tournament_seed(text); });
    add_settings(parser, plan.settings, proto::GameKind::tournament);
    parser.check([this] {
      using enum proto::TournamentFormat;
      plan.format = format.value_or(plan.minutes ? arena : round_robin);
      check_tournament_plan(plan);
    });
  }

  int run(Runner& runner, const GlobalFlags& /*flags*/) override {
    return run_tournament_task(runner, OrganizeTournament{server, plan});
  }

 private:
  static constexpr TimeControl default_tournament_clock{Millis(180'000), Millis(2'000)};

  static std::string tournament_format_names() {
    const auto& names = proto::enum_names<proto::TournamentFormat>;
    return in_a_sentence({names.begin(), names.end()}, "or");
  }

  static std::string without_case_or_separators(std::string_view text) {
    std::string word = proto::ascii_lower(proto::trimmed(text));
    std::erase_if(word, [](char c) { return c == '-' || c == '_' || c == ' '; });
    return word;
  }

  /// Takes `Round Robin` and `round_robin` as well as `round-robin`.
  static proto::TournamentFormat read_tournament_format(std::string_view text) {
    for (const std::string_view name : proto::enum_names<proto::TournamentFormat>) {
      if (without_case_or_separators(text) == without_case_or_separators(name)) {
        return proto::enum_from_name<proto::TournamentFormat>(name).value();
      }
    }
    throw WrongCall("The format is " + tournament_format_names() + '.');
  }

  static std::string read_tournament_title(std::string_view text) {
    text = proto::trimmed(text);
    const auto fault = proto::text_fault(text, proto::Bounds::title_length);
    if (fault) throw WrongCall("The title " + *fault + '.');
    return std::string(text);
  }

  static std::int64_t read_tournament_seed(std::string_view text) {
    const auto seed =
        proto::parse_number<std::int64_t>(proto::trimmed(text), 0, proto::Bounds::seed);
    if (seed) return *seed;
    throw WrongCall(fmt::format("Give a whole number from 0 to {}.", proto::Bounds::seed));
  }

  static void check_tournament_plan(const proto::TournamentPlan& plan) {
    const Rules& rules = plan.settings.rules;
    if (!plan.settings.clock)
      throw WrongCall("--clock: A tournament needs one, so that every game ends.");
    const proto::TournamentLength own = proto::traits_of(plan.format).length.value();
    for (const proto::FormatTraits& traits : proto::format_traits) {
      const auto& length = traits.length;
      if (!length || length->member == own.member || !(plan.*length->member)) continue;
      throw WrongCall(fmt::format("The format {1} takes --{2}, not --{0}.", length->key,
                                  proto::enum_name(plan.format), own.key));
    }
    if (plan.random_opening > 0 && (rules.swap || rules.rated)) {
      throw WrongCall("--random-opening cannot be combined with --swap or --rated.");
    }
  }
};

}  // namespace connectn::client
