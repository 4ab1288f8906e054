#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages/enum_names.hpp"
#include "proto/messages/fields.hpp"

/// What a server says about written positions, puzzles and the lesson.
namespace connectn::proto {

struct Position {
  static constexpr std::string_view type = "position";
  Shape shape;
  std::vector<int> moves;
  Seat first = Seat::x;
  /// For an empty board whose outcome is known, a phrase such as "a draw with best play".
  std::optional<std::string> best_play;

  static constexpr FieldTable fields{
      Field{"", &Position::shape, as::Flattened{}},
      Field{"moves", &Position::moves, as::List{as::Column{}}},
      Field{"first", &Position::first, as::EnumName{}},
      Field{"best_play", &Position::best_play, as::Sentence{}},
  };
  bool operator==(const Position&) const = default;
};

struct Puzzle {
  static constexpr std::string_view type = "puzzle";
  Shape shape;
  std::vector<int> moves;
  int solution = 0;
  int in = 1;
  int level = 1;
  /// If the level follows the player's results: the `progress` for the next request.
  std::optional<int> progress_if_solved;
  std::optional<int> progress_if_missed;
  /// For the puzzle of the day, such as "2027-01-02".
  std::optional<std::string> day;

  static constexpr FieldTable fields{
      Field{"", &Puzzle::shape, as::Flattened{}},
      Field{"moves", &Puzzle::moves, as::List{as::Column{}}},
      Field{"solution", &Puzzle::solution, as::Column{}},
      Field{"in", &Puzzle::in, as::ordinal},
      Field{"level", &Puzzle::level, as::puzzle_level},
      Field{"progress_if_solved", &Puzzle::progress_if_solved, as::count},
      Field{"progress_if_missed", &Puzzle::progress_if_missed, as::count},
      Field{"day", &Puzzle::day, as::Sentence{}},
  };
  bool operator==(const Puzzle&) const = default;
};

/// Comes in place of a `puzzle` or a `verdict`.
struct NoPuzzle {
  static constexpr std::string_view type = "no_puzzle";
  std::string text;

  static constexpr FieldTable fields{Field{"text", &NoPuzzle::text, as::Sentence{}}};
  bool operator==(const NoPuzzle&) const = default;
};

struct Verdict {
  static constexpr std::string_view type = "verdict";
  bool right = false;
  std::optional<int> reply;
  std::optional<int> in;
  std::optional<int> solution;
  std::vector<int> refutation;
  std::string text;

  static constexpr FieldTable fields{
      Field{"right", &Verdict::right, as::Boolean{}},
      Field{"reply", &Verdict::reply, as::Column{}},
      Field{"in", &Verdict::in, as::ordinal},
      Field{"solution", &Verdict::solution, as::Column{}},
      Field{"refutation", &Verdict::refutation, as::List{as::Column{}}},
      Field{"text", &Verdict::text, as::Sentence{}},
  };
  bool operator==(const Verdict&) const = default;
};

struct LessonStep {
  std::string title;
  std::string text;
  Shape shape;
  std::vector<int> moves;
  std::vector<int> answers;
  std::string praise;
  std::string hint;

  static constexpr FieldTable fields{
      Field{"title", &LessonStep::title, as::Sentence{}},
      Field{"text", &LessonStep::text, as::Sentence{}},
      Field{"", &LessonStep::shape, as::Flattened{}},
      Field{"moves", &LessonStep::moves, as::List{as::Column{}}},
      Field{"answers", &LessonStep::answers, as::List{as::Column{}}},
      Field{"praise", &LessonStep::praise, as::Sentence{}},
      Field{"hint", &LessonStep::hint, as::Sentence{}},
  };
  bool operator==(const LessonStep&) const = default;
};

struct Lesson {
  static constexpr std::string_view type = "lesson";
  std::vector<LessonStep> steps;

  static constexpr FieldTable fields{
      Field{"steps", &Lesson::steps, as::List{as::Object{"lesson_step"}}}};
  bool operator==(const Lesson&) const = default;
};

}  // namespace connectn::proto
