#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages/room_messages.hpp"
#include "proto/messages/words.hpp"
#include "server/store/tables/sqlite.hpp"

/// How the game's values are spelled in the tables. Reading checks them, and throws Corruption.
namespace connectn::server::columns {

/// `?,?,?` for `a, b, c`.
std::string parameters_for(std::string_view column_names);

std::string moves_text(const std::vector<int>& moves);
/// The numbers in a text such as `3,3,4`.
std::vector<int> numbers_in(std::string_view text);
std::vector<int> read_moves(sqlite::Rows& row);
/// The row and the column of each cell, all with commas between.
std::string cells_text(const std::vector<Cell>& cells);
std::vector<Cell> read_cells(sqlite::Rows& row);

int read_int(sqlite::Rows& row, int least, int most);
int read_count(sqlite::Rows& row);
std::string read_code(sqlite::Rows& row);
std::string read_name(sqlite::Rows& row);
std::optional<int> read_bot(sqlite::Rows& row);
/// The winner, then the reason.
std::optional<Result> read_result(sqlite::Rows& row);

/// Rows, columns and N; the clock's two times; rated and swap.
Settings read_match_settings(sqlite::Rows& row);
/// Those, then opening and days.
Settings read_settings(sqlite::Rows& row);
std::optional<TokenHash> read_hash(sqlite::Rows& row);
std::optional<std::int64_t> read_number_if(sqlite::Rows& row);
std::optional<WallTime> read_time_if(sqlite::Rows& row);
/// Before and after, for X and then for O.
std::optional<proto::RatingChanges> read_ratings(sqlite::Rows& row);

std::optional<std::int64_t> count_of(std::optional<Millis> time);
std::optional<std::int64_t> count_of(std::optional<WallTime> time);
std::optional<int> rating_of(const std::optional<proto::RatingChanges>& ratings, Seat seat,
                             int proto::RatingChange::* when);

/// A member of something that may be absent, in which case its column is NULL.
template <typename Whole, typename Part>
std::optional<Part> part_of(const std::optional<Whole>& whole, Part Whole::* part) {
  return whole ? std::optional<Part>((*whole).*part) : std::nullopt;
}

template <typename Enum>
std::optional<std::string_view> word_if(std::optional<Enum> value) {
  return value ? std::optional(proto::word_for(*value)) : std::nullopt;
}

template <typename Enum>
Enum read_word(sqlite::Rows& row) {
  const auto value = proto::from_word<Enum>(row.text());
  if (!value) throw Corruption("a row holds an unknown word");
  return *value;
}

template <typename Enum>
std::optional<Enum> read_word_if(sqlite::Rows& row) {
  return row.skip_null() ? std::nullopt : std::optional(read_word<Enum>(row));
}

}  // namespace connectn::server::columns
