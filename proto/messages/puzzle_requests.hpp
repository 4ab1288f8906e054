#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages/fields.hpp"

/// What a client that has no engine of its own asks, in order to teach its player.
namespace connectn::proto::request {

struct Position {
  static constexpr std::string_view type = "position";
  /// For a text that does not bring its own.
  Shape shape;
  /// Without it, the position is the empty board.
  std::optional<std::string> text;

  static constexpr FieldTable fields{
      Field{"", &Position::shape, as::Flattened{}},
      Field{"text", &Position::text, as::Verbatim{Bounds::request_bytes}},
  };
  static Position example() { return {.text = "d1 d2 e1 c1"}; }
  bool operator==(const Position&) const = default;
};

/// At most one of `level`, `progress`, `daily` and `moves` says which puzzle is wanted.
struct Puzzle {
  static constexpr std::string_view type = "puzzle";
  Shape shape;
  std::optional<int> level;
  std::optional<int> progress;
  bool daily = false;
  std::optional<std::vector<int>> moves;
  std::optional<std::int64_t> seed;

  static constexpr FieldTable fields{
      Field{"", &Puzzle::shape, as::Flattened{}},
      Field{"level", &Puzzle::level, as::puzzle_level},
      Field{"progress", &Puzzle::progress, as::count},
      Field{"daily", &Puzzle::daily, as::Boolean{}, Presence::unless_default},
      Field{"moves", &Puzzle::moves, as::List{as::Column{}}},
      Field{"seed", &Puzzle::seed, as::Integer{0, Bounds::seed}},
  };
  static Puzzle example() { return {.level = 2}; }
  bool operator==(const Puzzle&) const = default;
};

struct Attempt {
  static constexpr std::string_view type = "attempt";
  Shape shape;
  std::vector<int> moves;
  int column = 0;
  /// In a puzzle: the moves that are left for the win.
  std::optional<int> in;
  /// At a turning point of a review: the move of the game.
  std::optional<int> played;

  static constexpr FieldTable fields{
      Field{"", &Attempt::shape, as::Flattened{}},
      Field{"moves", &Attempt::moves, as::List{as::Column{}}},
      Field{"column", &Attempt::column, as::Column{}},
      Field{"in", &Attempt::in, as::ordinal},
      Field{"played", &Attempt::played, as::Column{}},
  };
  static Attempt example() { return {.moves = {1, 1, 2, 2}, .column = 3, .in = 2}; }
  bool operator==(const Attempt&) const = default;
};

struct Lesson {
  static constexpr std::string_view type = "lesson";
  bool operator==(const Lesson&) const = default;
};

}  // namespace connectn::proto::request
