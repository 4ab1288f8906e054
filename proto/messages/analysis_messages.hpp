#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages/enum_names.hpp"
#include "proto/messages/fields.hpp"

/// What a server says about a position or a game that it was asked to look at.
namespace connectn::proto {

struct Analyzing {
  static constexpr std::string_view type = "analyzing";
  bool operator==(const Analyzing&) const = default;
};

/// What playing a column leads to for the side to move.
struct ColumnEvaluation {
  int column = 0;
  /// Only if it is proven.
  std::optional<Outcome> outcome;
  /// The moves that the winner still makes, if that is known.
  std::optional<int> moves;
  std::optional<int> estimate;

  static constexpr FieldTable fields{
      Field{"column", &ColumnEvaluation::column, as::Column{}},
      Field{"outcome", &ColumnEvaluation::outcome, as::EnumName{}},
      Field{"in", &ColumnEvaluation::moves, as::ordinal},
      Field{"estimate", &ColumnEvaluation::estimate, as::Integer{-100, 100}},
  };
  bool operator==(const ColumnEvaluation&) const = default;
};

struct Analysis {
  static constexpr std::string_view type = "analysis";
  Shape shape;
  std::vector<int> moves;
  /// Only the columns that are not full are listed.
  std::vector<ColumnEvaluation> columns;
  /// The column to recommend.
  std::optional<int> best;

  static constexpr FieldTable fields{
      Field{"", &Analysis::shape, as::Flattened{}},
      Field{"moves", &Analysis::moves, as::List{as::Column{}}},
      Field{"columns", &Analysis::columns, as::List{as::Object{"column_worth"}}},
      Field{"best", &Analysis::best, as::Column{}},
  };
  bool operator==(const Analysis&) const = default;
};

/// A review has searched one more position, going from the game's end to its start.
struct ReviewProgress {
  static constexpr std::string_view type = "review_progress";
  /// How many of the game's moves are on the board.
  int ply = 0;
  /// How many positions are still to come.
  int left = 0;
  /// As in `Analysis`. A very large game's review leaves them out.
  std::vector<ColumnEvaluation> columns;
  std::optional<int> best;

  static constexpr FieldTable fields{
      Field{"ply", &ReviewProgress::ply, as::count},
      Field{"left", &ReviewProgress::left, as::count},
      Field{"columns", &ReviewProgress::columns, as::List{as::Object{"column_worth"}},
            Presence::unless_default},
      Field{"best", &ReviewProgress::best, as::Column{}},
  };
  bool operator==(const ReviewProgress&) const = default;
};

/// A move that changed a game's outcome, or that is likely to have done so.
struct TurningPoint {
  /// How many pieces were on the board before the move.
  int ply = 0;
  Seat seat = Seat::x;
  bool proven = false;
  ColumnEvaluation played;
  ColumnEvaluation better;
  /// What the move did, such as "missed a win".
  std::string label;
  /// Such as "column 1 draws; column 3 wins in 2".
  std::string reason;

  static constexpr FieldTable fields{
      Field{"ply", &TurningPoint::ply, as::count},
      Field{"seat", &TurningPoint::seat, as::EnumName{}},
      Field{"proven", &TurningPoint::proven, as::Boolean{}},
      Field{"played", &TurningPoint::played, as::Object{"column_worth"}},
      Field{"better", &TurningPoint::better, as::Object{"column_worth"}},
      Field{"label", &TurningPoint::label, as::Sentence{}},
      Field{"reason", &TurningPoint::reason, as::Sentence{}},
  };
  bool operator==(const TurningPoint&) const = default;
};

struct Review {
  static constexpr std::string_view type = "review";
  std::vector<TurningPoint> turning_points;
  /// Whether the whole review is proven, and so no other move changed the outcome.
  bool proven = false;
  std::string summary;

  static constexpr FieldTable fields{
      Field{"turning_points", &Review::turning_points, as::List{as::Object{"turning_point"}}},
      Field{"proven", &Review::proven, as::Boolean{}},
      Field{"summary", &Review::summary, as::Sentence{}},
  };
  bool operator==(const Review&) const = default;
};

}  // namespace connectn::proto
