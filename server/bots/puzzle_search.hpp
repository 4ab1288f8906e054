#pragma once

#include <optional>

#include "common/engine/search/stop.hpp"
#include "common/puzzle/maker.hpp"
#include "server/core/model/effects.hpp"
#include "server/core/model/input.hpp"

namespace connectn::server {

/// Answers a task that asks for a puzzle or a verdict, in steps that each have a fixed amount of
/// work.
class PuzzleSearch {
 public:
  explicit PuzzleSearch(AnalysisTask task) : task_(std::move(task)) {}

  /// Nothing if another step is needed.
  std::optional<input::AnalysisDone::Answer> step(const engine::ShouldStop& is_cancelled);

 private:
  AnalysisTask task_;
  std::optional<puzzle::Maker> maker_;
};

}  // namespace connectn::server
