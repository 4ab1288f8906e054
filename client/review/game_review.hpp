#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "client/review/background.hpp"
#include "common/engine/analysis/analysis.hpp"
#include "common/engine/analysis/review.hpp"
#include "proto/messages/message.hpp"

namespace connectn::client {

inline constexpr std::string_view analysis_waits_text = "Analysis is for after the game.";

/// What is known so far about a recorded game.
struct Findings {
  /// For each position, the empty board first; empty where it has not been looked at.
  std::vector<engine::ColumnWorths> worths;
  std::vector<engine::TurningPoint> turning_points;
  /// From 0 to 100.
  int percent_done = 0;
  /// For the position on show, while that is not one of the game's.
  engine::ColumnWorths variation;
};

/// The worths before each move for which somebody can be blamed.
std::span<const engine::ColumnWorths> judged_worths(const proto::Record& record,
                                                    const Findings& findings);

/// Works out a game's positions in the background. It gives each a quick pass, and comes back for
/// longer ones to those that it could not solve. The position on show goes first.
class GameReview {
 public:
  GameReview(Scheduler& scheduler, proto::Record record);

  const Findings& findings() const { return findings_; }
  void focus_on(int ply);
  /// The same for a position that the game did not reach.
  void focus_on(const Board& variation);

  /// Whether the position on show has had enough passes, or needs none.
  bool has_studied_focus() const;
  /// Whether every position of the game has.
  bool has_studied_all() const;

 private:
  std::optional<std::size_t> next_position() const;
  void work();
  void work_on_variation();
  void learn(std::size_t position, const engine::ColumnWorths& worths);

  proto::Record record_;
  Findings findings_;
  /// How many passes each position has had; the most there are, once it needs no more.
  std::vector<std::size_t> passes_;
  std::size_t focus_ = 0;
  std::optional<Board> variation_;
  std::size_t variation_passes_ = 0;
  engine::Analyst analyst_;
  Background searching_;
};

}  // namespace connectn::client
