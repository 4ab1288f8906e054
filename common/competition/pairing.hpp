#pragma once

#include <optional>
#include <vector>

namespace connectn::competition {

/// What pairing needs to know of an entrant's finished games.
class History {
 public:
  void add(int opponent, bool started);

  int games() const { return games_; }
  int meetings_with(int opponent) const;
  /// How many games the entrant had the first move in, less how many the opponent had it in.
  int extra_starts() const { return extra_starts_; }
  std::optional<int> last_opponent() const { return last_opponent_; }
  bool started_last() const { return started_last_; }

 private:
  /// The number of games against each opponent, by the opponent's number. The list ends with the
  /// highest number that was met.
  std::vector<int> meetings_;
  int games_ = 0;
  int extra_starts_ = 0;
  std::optional<int> last_opponent_;
  bool started_last_ = false;
};

/// An entrant who is free to play.
struct Candidate {
  int entrant = 0;
  const History* history = nullptr;
  /// In an arena, the entrant may meet their last opponent again, because there is nobody else or
  /// they have waited long enough.
  bool takes_last_opponent = false;
};

struct Pairing {
  int starter = 0;
  int other = 0;

  bool operator==(const Pairing&) const = default;
};

/// A pair's next game in a round robin. The two take turns at the first move, and over one game
/// against everybody, each entrant has the first move in about half.
Pairing round_robin_game(int a, int b, int earlier_meetings);

/// Both functions pair the candidates with the fewest games first, each with the opponent whom they
/// have met least. No two of the candidates who are left over could play each other.
std::vector<Pairing> pair_round_robin(std::vector<Candidate> free, int games_for_each_pair);
std::vector<Pairing> pair_arena(std::vector<Candidate> free);

}  // namespace connectn::competition
