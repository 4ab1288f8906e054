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
  /// The columns' evaluations in each position, from the empty board on. A position that has not
  /// been searched has none.
  std::vector<engine::ColumnEvaluations> evaluations;
  std::vector<engine::TurningPoint> turning_points;
  /// From 0 to 100.
  int percent_done = 0;
  /// The columns' evaluations in the variation on show, if one is.
  engine::ColumnEvaluations variation;
};

/// The evaluations before each move that a player can be blamed for, which leaves out a given
/// opening.
std::span<const engine::ColumnEvaluations> judged_evaluations(const proto::Record& record,
                                                              const Findings& findings);

/// Works out a game's positions in the background. Each position gets a quick search, and those
/// that are still unsolved then get longer ones. The position on show goes first.
class GameReview {
 public:
  GameReview(Scheduler& scheduler, proto::Record record);

  const Findings& findings() const { return findings_; }
  void focus_on(int ply);
  /// Puts a position first that the game did not reach.
  void focus_on(const Board& variation);

  /// Whether the position on show has had enough passes, or needs none.
  bool has_studied_focus() const;
  /// Whether every position of the game has had enough passes.
  bool has_studied_all() const;

 private:
  std::optional<std::size_t> next_position() const;
  void work();
  void work_on_variation();
  void learn(std::size_t position, const engine::ColumnEvaluations& evaluations);

  proto::Record record_;
  Findings findings_;
  /// How many passes each position has had. A solved position counts as having had them all.
  std::vector<std::size_t> passes_;
  std::size_t focus_ = 0;
  std::optional<Board> variation_;
  std::size_t variation_passes_ = 0;
  engine::Analyst analyst_;
  Background searching_;
};

}  // namespace connectn::client
