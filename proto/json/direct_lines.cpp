#include "proto/direct_lines.hpp"

#include <fmt/compile.h>

#include <cstring>

namespace connectn::proto {
namespace {

using Line = fmt::basic_memory_buffer<char, 1024>;

/// Inlined, so that copying a literal becomes a few stores. fmt's own `append` is a call and a
/// loop.
[[gnu::always_inline]] inline void put(Line& line, std::string_view text) {
  const std::size_t size = line.size();
  line.resize(size + text.size());
  std::memcpy(line.data() + size, text.data(), text.size());
}

void put(Line& line, std::int64_t number) {
  const fmt::format_int digits(number);
  put(line, std::string_view(digits.data(), digits.size()));
}

void put(Line& line, Cell cell) {
  fmt::format_to(fmt::appender(line), FMT_COMPILE(R"({{"row":{},"column":{}}})"), cell.row,
                 cell.column);
}

template <typename... Parts>
void put_all(Line& line, const Parts&... parts) {
  (put(line, parts), ...);
}

std::string_view truth(bool value) { return value ? "true" : "false"; }

/// Names hold no control characters, which leaves two that need escaping.
void put_name(Line& line, std::string_view name) {
  for (const char c : name) {
    if (c == '"' || c == '\\') line.push_back('\\');
    line.push_back(c);
  }
}

void put_seconds(Line& line, Millis time) {
  if (time.count() % 1000 == 0) return put(line, time.count() / 1000);
  fmt::format_to(fmt::appender(line), FMT_COMPILE("{}.{:03}"), time.count() / 1000,
                 time.count() % 1000);
  while (line[line.size() - 1] == '0') line.resize(line.size() - 1);
}

void put_room(Line& line, const RoomView& view, const Shape& shape) {
  put_all(line, R"("room":")", view.code, R"(","rows":)", shape.rows, R"(,"cols":)", shape.cols,
          R"(,"n":)", shape.n);
}

void put_board(Line& line, const Board& board) {
  put(line, R"(,"board":[")");
  for (int row = board.shape().rows - 1; row > 0; --row) {
    put_all(line, board.row_text(row), R"(",")");
  }
  put_all(line, board.row_text(0), R"("])");
  if (const auto last = board.last()) put_all(line, R"(,"last":)", *last);
}

void put_players(Line& line, const Game& game, const RoomView& view) {
  put(line, R"(,"players":{)");
  for (const Seat seat : both_seats) {
    const auto& occupant = view.occupants[seat];
    if (!occupant) continue;
    if (seat == Seat::o && view.occupants.x) put(line, ",");
    put_all(line, "\"", word_for(seat), R"(":{"name":")");
    put_name(line, occupant->name);
    put_all(line, R"(","connected":)", truth(occupant->connected), R"(,"wins":)", game.wins(seat));
    if (occupant->bot) put_all(line, R"(,"bot":)", *occupant->bot);
    if (occupant->claim_in) put_all(line, R"(,"claim_in":)", occupant->claim_in->count());
    put(line, "}");
  }
  put(line, "}");
}

void put_clock(Line& line, const Game& game, const RoomView& view, TimePoint now) {
  const GameClock& clock = game.clock();
  put(line, R"(,"clock":{"seconds":)");
  put_seconds(line, game.settings().clock->initial);
  put(line, R"(,"increment":)");
  put_seconds(line, game.settings().clock->increment);
  put_all(line, R"(,"X":)", clock.left(Seat::x, now).count(), R"(,"O":)",
          clock.left(Seat::o, now).count(), R"(,"running":)",
          truth(clock.running() && !view.clocks_stand), "}");
}

void put_result(Line& line, const Result& result, const Board& board) {
  put(line, R"(,"result":{"winner":)");
  if (result.winner) {
    put_all(line, "\"", word_for(*result.winner), "\"");
  } else {
    put(line, "null");
  }
  put_all(line, R"(,"reason":")", word_for(result.reason), "\"");
  std::string_view separator = R"(,"cells":[)";
  for (const Cell cell : board.winning_cells()) {
    put_all(line, std::exchange(separator, ","), cell);
  }
  put(line, board.winner() ? "]}" : "}");
}

}  // namespace

void append_state_line(std::string& out, const Game& game, const RoomView& view, TimePoint now) {
  const Board& board = game.board();
  Line line;
  put(line, R"({"type":"state",)");
  put_room(line, view, board.shape());
  put_all(line, R"(,"game":)", game.number(), R"(,"revision":)", game.revision(), R"(,"status":")",
          word_for(game.status()), R"(","ply":)", board.ply());
  if (game.status() == Status::playing) put_all(line, R"(,"turn":")", word_for(game.turn()), "\"");
  put_board(line, board);
  put_players(line, game, view);
  put_all(line, R"(,"spectators":)", view.spectators);
  if (game.settings().clock) put_clock(line, game, view, now);
  if (const auto& offer = game.offer()) {
    put_all(line, R"(,"offer":{"by":")", word_for(offer->by), R"(","what":")",
            word_for(offer->what), R"("})");
  }
  if (game.result()) put_result(line, *game.result(), board);
  put(line, "}\n");
  out.append(line.data(), line.size());
}

void append_rooms_line(std::string& out, std::span<const Listing> rooms, bool more, TimePoint now) {
  out += R"({"type":"rooms","rooms":[)";
  std::string_view opening = "{";
  for (const auto& [game, view] : rooms) {
    Line entry;
    put(entry, std::exchange(opening, ",{"));
    put_room(entry, view, game->settings().shape);
    put_all(entry, R"(,"status":")", word_for(game->status()), "\"");
    put_players(entry, *game, view);
    if (game->settings().clock) put_clock(entry, *game, view, now);
    out.append(entry.data(), entry.size()).append("}");
  }
  out.append(R"(],"more":)").append(truth(more)).append("}\n");
}

}  // namespace connectn::proto
