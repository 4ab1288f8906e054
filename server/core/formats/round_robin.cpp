#include <algorithm>

#include "server/core/formats/format.hpp"

namespace connectn::server {
namespace {

/// Everybody plays everybody, `games` times. There are no rounds: two entrants who still have to
/// meet are paired as soon as both are free, whether or not they are connected.
class RoundRobin final : public Format {
 public:
  int max_entrants(const Limits& limits) const override { return limits.round_robin_entrants; }

  std::optional<std::string> why_not_start(const Tournament& tournament) const override {
    if (std::ranges::count(tournament.entrants(), false, &Entrant::withdrawn) >= 2) return {};
    return "A round robin needs two entrants before it starts.";
  }

  Schedule schedule(const Tournament& tournament, const Limits& /*limits*/,
                    TimePoint /*now*/) const override {
    std::vector<competition::Candidate> free;
    for (const Entrant& entrant : tournament.entrants()) {
      if (entrant.withdrawn || entrant.is_playing()) continue;
      free.push_back({entrant.number, &entrant.history});
    }
    return {competition::pair_round_robin(free, *tournament.plan().games)};
  }

  bool may_meet(const Tournament& tournament, int one, int other) const override {
    return tournament.entrant(one).history.meetings_with(other) < tournament.plan().games;
  }

  /// An entrant who stays away would hold up everybody who still has to meet them.
  bool withdraws_after_no_show(const Entrant& absentee, const Limits& limits) const override {
    return absentee.missed_games >= limits.missed_games;
  }

  bool withdrawal_resigns() const override { return true; }

  /// Each opponent wins their remaining games at once, so that every game gives out one point.
  std::vector<competition::GameResult> forfeits(const Tournament& tournament,
                                                const Entrant& leaver) const override {
    std::vector<competition::GameResult> results;
    for (const Entrant& opponent : tournament.entrants()) {
      if (opponent.withdrawn || opponent.number == leaver.number) continue;
      for (int met = leaver.history.meetings_with(opponent.number); met < tournament.plan().games;
           ++met) {
        const auto [starter, other] =
            competition::round_robin_game(leaver.number, opponent.number, met);
        results.push_back({starter, other, starter == leaver.number ? 0 : 2});
      }
    }
    return results;
  }
};

}  // namespace

const Format& round_robin_format() {
  static const RoundRobin format;
  return format;
}

}  // namespace connectn::server
