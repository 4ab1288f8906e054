#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "client/session/background.hpp"
#include "common/engine/analysis/analysis.hpp"
#include "common/engine/analysis/review.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

/// What is known so far about a recorded game.
struct Findings {
  /// For each position, the empty board first; empty where it has not been looked at.
  std::vector<engine::ColumnWorths> worths;
  std::vector<engine::TurningPoint> turning_points;
  /// From 0 to 100.
  int percent_done = 0;
};

/// Works out a game's positions in the background. It gives each a quick pass, and comes back for
/// longer ones to those that it could not solve. The position on show goes first.
class GameReview {
 public:
  GameReview(Scheduler& scheduler, proto::Record record);

  const Findings& findings() const { return findings_; }
  void focus_on(int ply);

  /// Whether that position has had enough passes, or needs none.
  bool has_studied(int ply) const;
  /// Whether every position has.
  bool has_studied_all() const;

 private:
  std::optional<std::size_t> next_position() const;
  void work();
  void learn(std::size_t position, const engine::ColumnWorths& worths);

  proto::Record record_;
  Findings findings_;
  /// How many passes each position has had; the most there are, once it needs no more.
  std::vector<std::size_t> passes_;
  std::size_t focus_ = 0;
  engine::Analyst analyst_;
  Background searching_;
};

}  // namespace connectn::client
