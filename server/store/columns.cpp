#include "server/store/columns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <limits>

#include "proto/messages/bounds.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::server::columns {

using proto::Bounds;

std::string moves_text(const std::vector<int>& moves) {
  return fmt::format("{}", fmt::join(moves, ","));
}

std::vector<int> read_moves(sqlite::Rows& row) {
  std::vector<int> moves;
  for (std::string_view text = row.text(); !text.empty();) {
    const auto parsed =
        std::from_chars(text.data(), text.data() + text.size(), moves.emplace_back());
    if (parsed.ec != std::errc{}) throw Corruption("a list of moves is unreadable");
    text.remove_prefix(static_cast<std::size_t>(parsed.ptr - text.data()));
    if (text.starts_with(',')) text.remove_prefix(1);
  }
  return moves;
}

int read_int(sqlite::Rows& row, int least, int most) {
  const std::int64_t value = row.number();
  if (value < least || value > most) throw Corruption("a row holds a number out of range");
  return static_cast<int>(value);
}

int read_count(sqlite::Rows& row) { return read_int(row, 0, std::numeric_limits<int>::max() - 1); }

Shape read_shape(sqlite::Rows& row) {
  return {read_int(row, 1, Bounds::side), read_int(row, 1, Bounds::side),
          read_int(row, 1, Bounds::n)};
}

std::string read_code(sqlite::Rows& row) {
  std::string code(row.text());
  if (!proto::is_room_code(code)) throw Corruption("a row holds a malformed room code");
  return code;
}

std::string read_name(sqlite::Rows& row) {
  return proto::clean_text(row.text(), Bounds::name_length);
}

std::optional<int> read_bot(sqlite::Rows& row) {
  return row.skip_null() ? std::nullopt : std::optional(read_int(row, 1, Bounds::bot_level));
}

std::optional<Result> read_result(sqlite::Rows& row) {
  const auto winner = read_word_if<Seat>(row);
  const auto reason = read_word_if<EndReason>(row);
  return reason ? std::optional(Result{winner, *reason}) : std::nullopt;
}

}  // namespace connectn::server::columns
