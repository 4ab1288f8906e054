#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>

#include "common/engine/network/network.hpp"
#include "common/engine/search/seeded_random.hpp"

namespace connectn::test {

inline float logistic(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// The network in real numbers, which learns by backpropagation and Kingma and Ba's Adam.
class NetworkLearner {
 public:
  /// Begins with small random weights.
  explicit NetworkLearner(engine::SeededRandom& random) {
    for (float& weight : weights_) weight = static_cast<float>(random.below(2001) - 1000) / 12'000;
    layers_ = std::bit_cast<Layers>(weights_);
  }

  explicit NetworkLearner(const engine::Network::Weights& rounded) {
    std::ranges::transform(std::bit_cast<Flat<std::int16_t>>(rounded), weights_.begin(),
                           [](std::int16_t weight) { return static_cast<float>(weight) / one; });
    layers_ = std::bit_cast<Layers>(weights_);
  }

  /// Notes how to bring the position's expected score nearer to `target`, and returns the log-odds
  /// that it gives the position now.
  float study(const engine::ColumnBits& position, float target) {
    const engine::Features features(position);
    std::array<Layers::ColumnUnits, engine::ColumnBits::most_columns> columns{};
    Layers::PooledUnits pooled{};
    for (std::size_t column = 0; column < position.columns(); ++column) {
      Layers::ColumnUnits units{};
      for_inputs(layers_, features, column, [&](const auto& weights) { add(units, weights, 1); });
      for (std::size_t unit = 0; unit < width; ++unit) {
        const float value = columns[column][unit] = std::min(std::max(units[unit], 0.0F), ceiling);
        pooled[unit] += value;
        pooled[width + unit] = std::max(pooled[width + unit], value);
      }
    }
    Layers::PooledUnits blame{};
    const float log_odds = study_head(position.mover(), pooled, target, blame);
    for (std::size_t column = 0; column < position.columns(); ++column) {
      Layers::ColumnUnits slopes{};
      for (std::size_t unit = 0; unit < width; ++unit) {
        const float value = columns[column][unit];
        const float slope = blame[unit] + (value == pooled[width + unit] ? blame[width + unit] : 0);
        slopes[unit] = value > 0 && value < ceiling ? slope : 0;
      }
      for_inputs(gradient_, features, column, [&](auto& gradient) { add(gradient, slopes, 1); });
    }
    return log_odds;
  }

  /// Changes the weights by what it has studied since the last step.
  void step(float rate) {
    const auto gradient = std::bit_cast<Flat<float>>(gradient_);
    gradient_ = {};
    for (std::size_t k = 0; k < count; ++k) {
      // The small terms keep an unused weight's averages from sinking to slow, denormal numbers.
      mean_[k] += (gradient[k] + 1e-12F - mean_[k]) / 10;
      mean_square_[k] += (gradient[k] * gradient[k] + 1e-6F - mean_square_[k]) / 200;
      const float change = mean_[k] / std::sqrt(mean_square_[k]) + decay * weights_[k];
      weights_[k] = std::min(std::max(weights_[k] - rate * change, -largest), largest);
    }
    layers_ = std::bit_cast<Layers>(weights_);
  }

  static constexpr std::size_t count = sizeof(engine::Network::Weights) / sizeof(std::int16_t);
  template <typename Number>
  using Flat = std::array<Number, count>;

  engine::Network::Weights rounded() const {
    Flat<std::int16_t> flat{};
    std::ranges::transform(weights_, flat.begin(), [](float weight) {
      return static_cast<std::int16_t>(std::lround(weight * one));
    });
    return std::bit_cast<engine::Network::Weights>(flat);
  }

 private:
  using Layers = engine::Layers<float>;
  static constexpr std::size_t width = Layers::column_units;
  static constexpr float ceiling = Layers::ceiling;
  static constexpr float one = engine::Network::one;
  /// This keeps the second layer's sums within 32 bits.
  static constexpr float largest = 4;
  static constexpr float decay = 0.01F;

  template <std::size_t Size>
  static void add(std::array<float, Size>& sum, std::array<float, Size> more, float factor) {
    for (std::size_t k = 0; k < Size; ++k) sum[k] += factor * more[k];
  }

  static void for_inputs(Layers& layers, const engine::Features& features, std::size_t column,
                         const auto& visit) {
    if (!features.is_open(column)) return;
    auto& planes = layers.column[features.parity(column)];
    // Reading 8 planes as one word saves most of the loop's mispredicted exits.
    for (std::size_t first = 0; first < planes.size(); first += 8) {
      std::uint64_t bits = 0;
      for (std::size_t plane = first; plane < std::min(first + 8, planes.size()); ++plane) {
        bits |= std::uint64_t{features.at(plane, column)} << (8 * (plane - first));
      }
      for (; bits != 0; bits &= bits - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
        visit(planes[first + bit / 8][bit % 8]);
      }
    }
  }

  /// Adds the slope of the error by each pooled unit to `blame`.
  float study_head(std::size_t mover, const Layers::PooledUnits& pooled, float target,
                   Layers::PooledUnits& blame) {
    const Layers::Head& head = layers_.heads[mover];
    std::array<float, Layers::hidden_units> hidden = head.bias;
    float log_odds = 0;
    for (std::size_t unit = 0; unit < hidden.size(); ++unit) {
      for (std::size_t k = 0; k < pooled.size(); ++k) {
        hidden[unit] += head.hidden[unit][k] * pooled[k];
      }
      log_odds += std::max(hidden[unit], 0.0F) * head.output[unit];
    }
    const float error = logistic(log_odds) - target;
    Layers::Head& gradient = gradient_.heads[mover];
    for (std::size_t unit = 0; unit < hidden.size(); ++unit) {
      if (hidden[unit] <= 0) continue;
      const float slope = error * head.output[unit];
      gradient.output[unit] += error * hidden[unit];
      gradient.bias[unit] += slope;
      add(gradient.hidden[unit], pooled, slope);
      add(blame, head.hidden[unit], slope);
    }
    return log_odds;
  }

  Flat<float> weights_{};
  /// The same weights, by their place in the network.
  Layers layers_{};
  Layers gradient_{};
  Flat<float> mean_{};
  Flat<float> mean_square_{};
};

}  // namespace connectn::test
