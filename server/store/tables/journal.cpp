#include "server/store/tables/journal.hpp"

#include <algorithm>

#include "proto/messages/bounds.hpp"

namespace connectn::server {
namespace {

constexpr int rooms_folded_per_commit = 128;

void put_leb128(std::vector<unsigned char>& bytes, std::int64_t number) {
  for (; number >= 0x80; number >>= 7) bytes.push_back(static_cast<unsigned char>(number | 0x80));
  bytes.push_back(static_cast<unsigned char>(number));
}

std::int64_t take_leb128(sqlite::Blob& bytes) {
  std::int64_t number = 0;
  for (int shift = 0; shift < 63 && !bytes.empty(); shift += 7) {
    const unsigned char byte = bytes.front();
    bytes = bytes.subspan(1);
    number |= std::int64_t{byte & 0x7F} << shift;
    if (byte < 0x80) return number;
  }
  throw Corruption("a row of the journal is unreadable");
}

StoredMove take_move(sqlite::Blob& bytes) {
  return {
      .room = take_leb128(bytes),
      .revision = take_leb128(bytes),
      .column = static_cast<int>(std::min<std::int64_t>(take_leb128(bytes), proto::Bounds::side)),
      .time_left = Millis(take_leb128(bytes))};
}

std::span<const StoredMove> moves_of(RoomId room, std::span<const StoredMove> by_room) {
  return std::ranges::equal_range(by_room, room, {}, &StoredMove::room);
}

}  // namespace

Journal::Journal(sqlite::Database& database, std::size_t fold_after)
    : append_(database, "INSERT INTO journal (moves) VALUES (?)"),
      read_(database, "SELECT id, moves FROM journal ORDER BY id"),
      trim_(database, "DELETE FROM journal WHERE id <= ?"),
      fold_after_(fold_after) {}

void Journal::replay_into(StartupState& open) {
  const Contents contents = read();
  for (StoredRoom& room : open.rooms) {
    for (const StoredMove& move : moves_of(room.id, contents.moves)) {
      if (move.revision > room.game.revision + 1) throw Corruption("the journal has a gap");
      room.replay(move);
    }
  }
  if (!contents.moves.empty()) open.last_id = std::max(open.last_id, contents.moves.back().room);
  committed_.stored_moves = contents.moves.size();
}

void Journal::write(std::span<const StoredMove> moves, RoomTable& rooms) {
  written_ = committed_;
  if (!moves.empty()) {
    row_.clear();
    for (const StoredMove& move : moves) {
      put_leb128(row_, move.room);
      put_leb128(row_, move.revision);
      put_leb128(row_, move.column);
      put_leb128(row_, move.time_left.count());
    }
    // Read first: this commit's own moves might yet be rolled back.
    if (folding_.moves.empty() && committed_.stored_moves >= fold_after_) folding_ = read();
    append_.run(sqlite::Blob(row_));
    written_.stored_moves += moves.size();
  }
  if (!folding_.moves.empty()) fold_some(rooms);
}

void Journal::committed() {
  committed_ = written_;
  if (committed_.folded_moves < folding_.moves.size()) return;
  committed_ = {.stored_moves = committed_.stored_moves - folding_.moves.size()};
  folding_ = {};
}

Journal::Contents Journal::read() {
  Contents contents;
  for (auto row = read_.query(); row.next();) {
    contents.last_row = row.number();
    for (sqlite::Blob bytes = row.blob(); !bytes.empty();)
      contents.moves.push_back(take_move(bytes));
  }
  std::ranges::stable_sort(contents.moves, {}, &StoredMove::room);
  return contents;
}

void Journal::fold_some(RoomTable& rooms) {
  auto rest = std::span<const StoredMove>(folding_.moves).subspan(written_.folded_moves);
  for (int count = 0; count < rooms_folded_per_commit && !rest.empty(); ++count) {
    const auto moves = moves_of(rest.front().room, rest);
    rest = rest.subspan(moves.size());
    auto room = rooms.find(moves.front().room);
    if (!room || room->game.revision >= moves.back().revision) continue;
    for (const StoredMove& move : moves) room->replay(move);
    rooms.put(*room);
  }
  written_.folded_moves = folding_.moves.size() - rest.size();
  if (rest.empty()) trim_.run(folding_.last_row);
}

}  // namespace connectn::server
