#include "client/engines/duel_command.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <cmath>
#include <nlohmann/json.hpp>
#include <ostream>

#include "client/analysis/progress.hpp"
#include "client/analysis/reporting.hpp"
#include "client/engines/program_engine.hpp"
#include "common/game/notation.hpp"
#include "proto/messages/enum_names.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using Json = nlohmann::ordered_json;

/// Empty unless some pair of games was played more than once.
std::string repeats_text(const Duel& duel, const competition::PairScore& distinct) {
  const int repeats = duel.finished_pairs() - distinct.pairs();
  if (repeats == 0) return "";
  return fmt::format(
      "{} of the {} pairs of games had the same moves as an earlier pair, so the Elo leaves them "
      "out. A longer --random-opening gives more variety.\n",
      repeats, duel.finished_pairs());
}

std::string elo_text(const competition::MatchScore& score, const competition::PairScore& distinct) {
  if (score.wins == score.games() || score.losses == score.games()) {
    return fmt::format("{} won every game, which gives no Elo difference.",
                       score.wins > 0 ? "A" : "B");
  }
  if (distinct.pairs() < competition::fewest_pairs_for_elo) {
    return fmt::format(
        "These games do not show which is stronger: an Elo difference needs {} different pairs of "
        "games, and this duel has {}.",
        competition::fewest_pairs_for_elo, distinct.pairs());
  }
  const auto difference = competition::elo_difference(distinct);
  if (!difference)
    return "One engine won every whole pair of games, which gives no Elo difference.";
  const auto [elo, error] = *difference;
  std::string_view verdict = elo > 0 ? "A is stronger." : "B is stronger.";
  if (std::abs(elo) <= error) verdict = "These games do not show which is stronger.";
  return fmt::format("Elo of A against B: {:+} +/- {} (95%). {}", std::lround(elo),
                     std::lround(error), verdict);
}

std::string forfeits_text(const Duel& duel, Seat seat) {
  std::map<ForfeitCause, int> counts;
  for (const auto& [number, game] : duel.games()) {
    if (game.forfeit && game.winner != seat) ++counts[game.forfeit->cause];
  }
  if (counts.empty()) return "";
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (const auto& [cause, count] : counts) {
    parts.push_back(fmt::format("{} {}", proto::enum_name(cause), count));
  }
  return fmt::format("Forfeits by {}: {}.\n", duelist_name(seat), fmt::join(parts, ", "));
}

Json game_json(const DuelGame& game) {
  return {{"game", game.number},
          {"first", duelist_name(game.first)},
          {"opening_plies", game.opening_plies},
          {"moves", game.moves},
          {"winner", game.winner ? Json(duelist_name(*game.winner)) : Json()},
          {"forfeit", game.forfeit ? Json(proto::enum_name(game.forfeit->cause)) : Json()}};
}

Json forfeit_json(const DuelGame& game, const Shape& shape) {
  return {{"game", game.number},
          {"engine", duelist_name(other(*game.winner))},
          {"cause", proto::enum_name(game.forfeit->cause)},
          {"position", position_text(game.forfeit->moves, shape)},
          {"detail", game.forfeit->detail}};
}

/// Such as "A won 6, drew 1 and lost 3".
std::string score_text(const competition::MatchScore& score) {
  return fmt::format("A won {}, drew {} and lost {}", score.wins, score.draws, score.losses);
}

std::string duel_text(const DuelSettings& settings, const Duel& duel) {
  const competition::MatchScore& score = duel.score();
  std::string text;
  for (const Seat seat : both_seats) {
    text += fmt::format("{}: {}\n", duelist_name(seat),
                        proto::clean_text(settings.engines[seat].command, 200));
  }
  if (!duel.is_over()) text += fmt::format("Stopped after {} of ", score.games());
  text += fmt::format("{} on {}, with --seed {}.", proto::counted(settings.games, "game"),
                      proto::settings_text(settings.shape), settings.seed);
  if (score.games() == 0) return text;
  const competition::PairScore distinct = duel.distinct_pairs();
  return fmt::format("{}\n{}: {:.1f}%.\n{}{}{}{}", text, score_text(score), 100 * score.share(),
                     forfeits_text(duel, Seat::x), forfeits_text(duel, Seat::o),
                     repeats_text(duel, distinct), elo_text(score, distinct));
}

std::string duel_json(const DuelSettings& settings, const Duel& duel) {
  const competition::PairScore distinct = duel.distinct_pairs();
  const auto difference = competition::elo_difference(distinct);
  const auto tenths = [](double value) { return Json(std::round(value * 10) / 10); };
  Json games = Json::array();
  Json forfeits = Json::array();
  for (const auto& [number, game] : duel.games()) {
    games.push_back(game_json(game));
    if (game.forfeit) forfeits.push_back(forfeit_json(game, settings.shape));
  }
  const Json report{{"a", settings.engines.x.command},
                    {"b", settings.engines.o.command},
                    {"rows", settings.shape.rows},
                    {"cols", settings.shape.cols},
                    {"n", settings.shape.n},
                    {"seed", settings.seed},
                    {"complete", duel.is_over()},
                    {"wins", duel.score().wins},
                    {"draws", duel.score().draws},
                    {"losses", duel.score().losses},
                    {"pairs", distinct.by_half_points},
                    {"elo", difference ? tenths(difference->elo) : Json()},
                    {"elo_error", difference ? tenths(difference->error) : Json()},
                    {"forfeits", std::move(forfeits)},
                    {"games", std::move(games)}};
  return report.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Until the duel is over, `gives_up` or a signal comes. Returns the exit status.
int await_duel(EventLoop& loop, const DuelSettings& settings, const Duel& duel,
               const analysis::Console& console, const std::function<bool()>& gives_up) {
  constexpr Millis progress_interval{100};
  analysis::Progress progress(console);
  const auto status = [&] {
    return fmt::format("{} of {} games: {}", duel.score().games(), settings.games,
                       score_text(duel.score()));
  };
  while (!gives_up()) {
    if (duel.is_over()) return exit_success;
    if (progress.should_stop(std::nullopt, status)) return exit_interrupted;
    if (loop.interruption()) return *loop.interruption();
    loop.wait(progress_interval);
  }
  return exit_failure;
}

}  // namespace

int run_duel(const DuelSettings& settings, const analysis::Console& console) {
  // Each of these lines is longer than the progress line that it overwrites.
  const auto tell = [&](const std::string& line) {
    console.err << (console.err_is_terminal ? "\r" : "") + line + '\n';
  };
  std::optional<Seat> cannot_run;
  const auto game_ended = [&](const DuelGame& game) {
    if (!game.forfeit) return;
    const Seat loser = other(*game.winner);
    if (game.forfeit->never_ran) cannot_run = loser;
    if (cannot_run) return;
    tell(fmt::format("Game {}: {}", game.number,
                     forfeit_text(duelist_name(loser), duelist_name(*game.winner), *game.forfeit)));
  };
  const auto warning = [&](Seat seat, const std::string& text) {
    tell(fmt::format("{}: {}", duelist_name(seat), text));
  };

  EventLoop loop;
  const Duel duel(loop, settings, {game_ended, warning});
  const int status =
      await_duel(loop, settings, duel, console, [&] { return cannot_run.has_value(); });
  if (cannot_run) {
    analysis::complain(console, cannot_run_text(settings.engines[*cannot_run]));
  } else {
    console.out << (settings.json ? duel_json(settings, duel) : duel_text(settings, duel)) << '\n'
                << std::flush;
  }
  return status;
}

}  // namespace connectn::client
