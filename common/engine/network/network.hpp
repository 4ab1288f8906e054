#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/engine/network/column_bits.hpp"
#include "common/engine/network/features.hpp"

namespace connectn::engine {

/// The network's weights: whole numbers in play, and real ones in training.
template <typename Number>
struct Layers {
  static constexpr std::size_t column_units = 48;
  /// Each column unit's sum over the columns, and then its maximum.
  static constexpr std::size_t pooled_units = 2 * column_units;
  static constexpr std::size_t hidden_units = 32;
  /// No column unit's value is greater.
  static constexpr int ceiling = 4;

  using ColumnUnits = std::array<Number, column_units>;
  using PooledUnits = std::array<Number, pooled_units>;

  struct Head {
    std::array<PooledUnits, hidden_units> hidden;
    std::array<Number, hidden_units> bias;
    std::array<Number, hidden_units> output;
  };

  /// By the column's parity, the plane and the bit.
  std::array<std::array<std::array<ColumnUnits, Features::bits>, Features::planes>, 2> column;
  /// By the side to move.
  std::array<Head, 2> heads;
};

/// A small neural network that judges positions with N = 4. One layer reads each column's
/// `Features`, with the same weights for all, so it serves boards of many sizes. A second weighs
/// the columns together. It uses only whole numbers, and so answers alike on every machine.
class Network {
 public:
  using Weights = Layers<std::int16_t>;
  /// The whole number that stands for a weight or a value of 1.
  static constexpr int one = 256;

  /// The network that `train_network` made, if it is the better judge on this board.
  static const Network* trained_for(const Shape& shape);

  explicit Network(const Weights& weights);

  /// How good the position looks for the side to move, in hundredths of the log-odds of winning.
  /// Neither side may have a win in 1.
  int evaluate(const ColumnBits& position) const;

 private:
  struct alignas(32) Sum {
    Weights::ColumnUnits units;
  };

  static constexpr std::size_t patterns = std::size_t{1} << Features::bits;

  int forward(const ColumnBits& position) const;
  int forward_with_avx2(const ColumnBits& position) const;

  /// The first layer's weights, added up for each parity, plane and pattern of bits.
  std::vector<Sum> sums_;
  std::array<Weights::Head, 2> heads_;
};

}  // namespace connectn::engine
