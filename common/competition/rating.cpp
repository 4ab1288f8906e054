#include "common/competition/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace connectn::competition {
namespace {

/// From rating points to the units of the paper, whose Greek letters the names here follow.
constexpr double scale = 173.7178;
constexpr double usual_tau = 0.75;
constexpr double periods_per_day = 0.21436;

constexpr double squared(double x) { return x * x; }

/// How much a game counts, given how uncertain the opponent's rating is.
double weight_of(const Rating& opponent) {
  return 1 / std::sqrt(1 + 3 * squared(opponent.deviation / scale / std::numbers::pi));
}

/// The paper's step 5, which finds a root by the Illinois algorithm.
double next_volatility(double sigma, double phi, double variance, double delta, double tau) {
  constexpr double tolerance = 1e-6;
  const double start = std::log(squared(sigma));
  const double surprise = squared(delta) - squared(phi) - variance;
  const auto f = [&](double x) {
    const double e = std::exp(x);
    return e * (surprise - e) / (2 * squared(squared(phi) + variance + e)) -
           (x - start) / squared(tau);
  };
  double a = start;
  double b = surprise > 0 ? std::log(surprise) : start - tau;
  while (surprise <= 0 && f(b) < 0) b -= tau;
  double f_a = f(a);
  double f_b = f(b);
  while (std::abs(b - a) > tolerance) {
    const double c = a + (a - b) * f_a / (f_b - f_a);
    const double f_c = f(c);
    if (f_c * f_b <= 0) {
      a = b;
      f_a = f_b;
    } else {
      f_a /= 2;
    }
    b = c;
    f_b = f_c;
  }
  return std::exp(a / 2);
}

double variance_per_day(const Rating& rating) {
  return periods_per_day * squared(rating.volatility * scale);
}

}  // namespace

int Rating::rounded() const { return static_cast<int>(std::lround(value)); }

Rating glicko2(const Rating& rating, std::span<const RatedGame> games, double tau, double periods) {
  double information = 0;
  double improvement = 0;
  for (const RatedGame& game : games) {
    const double weight = weight_of(game.opponent);
    const double expected =
        1 / (1 + std::exp(weight * (game.opponent.value - rating.value) / scale));
    information += squared(weight) * expected * (1 - expected);
    improvement += weight * (game.score - expected);
  }
  const double phi = rating.deviation / scale;
  const double sigma =
      next_volatility(rating.volatility, phi, 1 / information, improvement / information, tau);
  const double next_phi =
      1 / std::sqrt(1 / (squared(phi) + periods * squared(sigma)) + information);
  return {.value = rating.value + scale * squared(next_phi) * improvement,
          .deviation = scale * next_phi,
          .volatility = sigma};
}

Rating after_idling(const Rating& rating, Days idle) {
  const double growth = std::max(idle.count(), 0.0) * variance_per_day(rating);
  Rating idled = rating;
  idled.deviation = std::min(std::sqrt(squared(rating.deviation) + growth), Rating::most_deviation);
  return idled;
}

Days time_to_provisional(const Rating& rating) {
  const double missing = squared(Rating::provisional_deviation) - squared(rating.deviation);
  return Days(std::max(missing, 0.0) / variance_per_day(rating));
}

Rating after_game(const Rating& rating, const RatedGame& game) {
  Rating next = glicko2(rating, {&game, 1}, usual_tau, 0);
  next.value = std::clamp(next.value, rating.value - Rating::most_change,
                          rating.value + Rating::most_change);
  next.value = std::max(next.value, Rating::least_value);
  next.volatility = std::min(next.volatility, Rating::most_volatility);
  next.deviation = std::max(next.deviation, Rating::least_deviation);
  return next;
}

}  // namespace connectn::competition
