#include "common/engine/network/network.hpp"

#include <algorithm>
#include <bit>

namespace connectn::engine {
namespace {

constexpr std::array<std::int16_t, sizeof(Network::Weights) / sizeof(std::int16_t)> trained_weights{
#include "common/engine/network/network.inc"
};

void add_units(Network::Weights::ColumnUnits& sum, const Network::Weights::ColumnUnits& more) {
  for (std::size_t unit = 0; unit < sum.size(); ++unit) {
    sum[unit] = static_cast<std::int16_t>(sum[unit] + more[unit]);
  }
}

}  // namespace

const Network* Network::trained_for(const Shape& shape) {
  const bool fits =
      shape.rows <= ColumnBits::most_rows && shape.cols <= int{ColumnBits::most_columns};
  // Smaller boards are too unlike those that it learnt from.
  if (shape.n != 4 || !fits || shape.rows < 5 || shape.cols < 6) return nullptr;
  static const Network trained(std::bit_cast<Weights>(trained_weights));
  return &trained;
}

Network::Network(const Weights& weights) : heads_(weights.heads) {
  sums_.reserve(weights.column.size() * Features::planes * patterns);
  for (const auto& planes : weights.column) {
    for (const auto& plane : planes) {
      const std::size_t first = sums_.size();
      sums_.emplace_back();
      for (std::size_t pattern = 1; pattern < patterns; ++pattern) {
        Sum sum = sums_[first + (pattern & (pattern - 1))];
        add_units(sum.units, plane[static_cast<std::size_t>(std::countr_zero(pattern))]);
        sums_.push_back(sum);
      }
    }
  }
}

[[gnu::flatten]] int Network::forward(const ColumnBits& position) const {
  const Features features(position);
  Weights::PooledUnits pooled{};
  for (std::size_t column = 0; column < position.columns(); ++column) {
    if (!features.is_open(column)) continue;
    const Sum* sums = &sums_[features.parity(column) * Features::planes * patterns];
    std::array<const std::int16_t*, Features::planes> rows;
#pragma GCC unroll 32
    for (std::size_t plane = 0; plane < Features::planes; ++plane) {
      rows[plane] = sums[plane * patterns + features.at(plane, column)].units.data();
    }
    for (std::size_t unit = 0; unit < Weights::column_units; ++unit) {
      std::int16_t value = 0;
#pragma GCC unroll 32
      for (const std::int16_t* row : rows) value = static_cast<std::int16_t>(value + row[unit]);
      value = std::min<std::int16_t>(std::max<std::int16_t>(value, 0), Weights::ceiling * one);
      pooled[unit] = static_cast<std::int16_t>(pooled[unit] + value);
      pooled[Weights::column_units + unit] = std::max(pooled[Weights::column_units + unit], value);
    }
  }
  const Weights::Head& head = heads_[position.mover()];
  std::int64_t output = 0;
  for (std::size_t unit = 0; unit < Weights::hidden_units; ++unit) {
    int value = head.bias[unit] * one;
    for (std::size_t input = 0; input < Weights::pooled_units; ++input) {
      value += head.hidden[unit][input] * pooled[input];
    }
    output += std::int64_t{std::max(value, 0)} * head.output[unit];
  }
  return static_cast<int>(100 * output / (std::int64_t{one} * one * one));
}

#ifdef __x86_64__
// `flatten` compiles all of `forward` again in here, where the `target` attribute reaches it.
[[gnu::flatten, gnu::target("avx2")]] int Network::forward_with_avx2(
    const ColumnBits& position) const {
  return forward(position);
}
#endif

int Network::evaluate(const ColumnBits& position) const {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return forward_with_avx2(position);
#endif
  return forward(position);
}

}  // namespace connectn::engine
