#include "common/competition/pairing.hpp"

#include <algorithm>
#include <utility>

namespace connectn::competition {
namespace {

int meetings(const Candidate& a, const Candidate& b) { return a.history->meetings_with(b.entrant); }

std::vector<Pairing> pair_greedily(std::vector<Candidate> free, auto may_meet, auto game_of) {
  std::ranges::stable_sort(free, {}, [](const Candidate& it) { return it.history->games(); });
  std::vector<Pairing> pairings;
  for (auto one = free.begin(); one != free.end(); ++one) {
    auto best = free.end();
    for (auto other = one + 1; other != free.end(); ++other) {
      if (!may_meet(*one, *other)) continue;
      if (best == free.end() || meetings(*one, *other) < meetings(*one, *best)) best = other;
      if (meetings(*one, *best) == 0) break;
    }
    if (best == free.end()) continue;
    pairings.push_back(game_of(*one, *best));
    free.erase(best);
  }
  return pairings;
}

Pairing arena_game(const Candidate& a, const Candidate& b) {
  const auto has_had = [](const Candidate& it) {
    return std::pair(it.history->extra_starts(), it.history->started_last());
  };
  return has_had(a) <= has_had(b) ? Pairing{a.entrant, b.entrant} : Pairing{b.entrant, a.entrant};
}

}  // namespace

void History::add(int opponent, bool started) {
  const auto index = static_cast<std::size_t>(opponent);
  if (index >= meetings_.size()) meetings_.resize(index + 1);
  ++meetings_[index];
  ++games_;
  extra_starts_ += started ? 1 : -1;
  last_opponent_ = opponent;
  started_last_ = started;
}

int History::meetings_with(int opponent) const {
  const auto index = static_cast<std::size_t>(opponent);
  return index < meetings_.size() ? meetings_[index] : 0;
}

Pairing round_robin_game(int a, int b, int earlier_meetings) {
  const auto [lower, higher] = std::minmax(a, b);
  const bool lower_starts = (lower + higher + earlier_meetings) % 2 == 1;
  return lower_starts ? Pairing{lower, higher} : Pairing{higher, lower};
}

std::vector<Pairing> pair_round_robin(std::vector<Candidate> free, int games_for_each_pair) {
  return pair_greedily(
      std::move(free),
      [=](const Candidate& a, const Candidate& b) { return meetings(a, b) < games_for_each_pair; },
      [](const Candidate& a, const Candidate& b) {
        return round_robin_game(a.entrant, b.entrant, meetings(a, b));
      });
}

std::vector<Pairing> pair_arena(std::vector<Candidate> free) {
  const auto takes = [](const Candidate& a, const Candidate& b) {
    return a.takes_last_opponent || a.history->last_opponent() != b.entrant;
  };
  return pair_greedily(
      std::move(free),
      [&](const Candidate& a, const Candidate& b) { return takes(a, b) && takes(b, a); },
      arena_game);
}

}  // namespace connectn::competition
