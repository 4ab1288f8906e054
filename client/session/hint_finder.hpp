#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/io/background.hpp"
#include "client/table/table.hpp"
#include "common/engine/analysis.hpp"

namespace connectn::client {

/// A column to play and why, or only why there is no hint.
struct Hint {
  std::optional<int> column;
  std::string text;
};

/// Finds hints for the player at a table, where the game allows them.
class Adviser {
 public:
  Adviser(Scheduler& scheduler, Table& table) : table_(table), searching_(scheduler) {}

  void ask();
  bool thinking() const { return fetching_ || searching_.busy(); }
  /// The hint, once. One for a position that has since changed is dropped.
  std::optional<Hint> take_hint();

 private:
  void study(const proto::Record& record);

  Table& table_;
  bool fetching_ = false;
  std::int64_t revision_ = 0;
  std::optional<Hint> hint_;
  engine::Analyst analyst_;
  Background searching_;
};

}  // namespace connectn::client
