#pragma once

#include <chrono>
#include <span>

/// Mark Glickman's Glicko-2 (glicko.net/glicko/glicko2.pdf), with lichess's parameters.
namespace connectn::competition {

struct Rating {
  static constexpr double least_value = 400;
  /// How far one game can move the value.
  static constexpr double most_change = 700;
  static constexpr double most_volatility = 0.1;
  static constexpr double least_deviation = 45;
  static constexpr double most_deviation = 500;
  static constexpr double provisional_deviation = 110;

  double value = 1500;
  double deviation = most_deviation;
  double volatility = 0.09;

  int rounded() const;
  bool is_provisional() const { return deviation >= provisional_deviation; }
  bool operator==(const Rating&) const = default;
};

/// One game, from the point of view of one of its players.
struct RatedGame {
  Rating opponent;
  /// 1 for a win, 0.5 for a draw and 0 for a loss.
  double score = 0;
};

using Days = std::chrono::duration<double, std::chrono::days::period>;

/// The published algorithm: the rating after these games, of which there must be at least one. In
/// the paper, `periods` is 1.
Rating glicko2(const Rating& rating, std::span<const RatedGame> games, double tau, double periods);

/// A rating grows less certain while its player does not play.
Rating after_idling(const Rating& rating, Days idle);
/// How long a player must be idle for their rating to become provisional. Zero if it already is.
Days time_to_provisional(const Rating& rating);
/// Both ratings must already have been through `after_idling`.
Rating after_game(const Rating& rating, const RatedGame& game);

}  // namespace connectn::competition
