#include "server/store/tables/room_table.hpp"

#include <utility>

#include "proto/messages/unicode.hpp"
#include "server/store/tables/columns.hpp"

namespace connectn::server {
namespace {

using namespace columns;

std::string room_columns() {
  return settings_columns(proto::GameKind::room) +
         ", id, code, is_public, creator, x_name, x_token_hash, x_player, "
         "o_name, o_token_hash, o_bot, o_player, "
         "game, revision, status, first_seat, moves, x_wins, o_wins, x_time_left, o_time_left, "
         "offer_by, offer_what, offers_made, winner, reason, swapped, "
         "ended_at, x_before, x_after, o_before, o_after, time_left_at, chat, "
         "tournament, x_entrant, o_entrant, first_move";
}

SavedGame read_game(sqlite::Rows& row, Settings settings) {
  SavedGame game{.settings = std::move(settings)};
  game.number = read_count(row);
  game.revision = row.number();
  game.status = read_word<Status>(row);
  game.first = read_word<Seat>(row);
  game.moves = read_moves(row);
  game.wins = {read_count(row), read_count(row)};
  game.time_left = {Millis(row.number()), Millis(row.number())};
  const auto offer_by = read_word_if<Seat>(row);
  const auto offer_what = read_word_if<OfferKind>(row);
  if (offer_by && offer_what) game.offer = Offer{*offer_by, *offer_what};
  game.offers_made = static_cast<unsigned>(read_count(row));
  game.result = read_result(row);
  game.swapped = row.number() != 0;
  return game;
}

/// A line for each message: the letter of its seat, and then its text, which has no line break.
std::string chat_column(const std::vector<proto::Chat>& chat) {
  std::string text;
  for (const proto::Chat& line : chat) text += letter(line.from) + line.text + '\n';
  return text;
}

std::vector<proto::Chat> read_chat(sqlite::Rows& row, const PerSeat<std::optional<Owner>>& owners) {
  std::vector<proto::Chat> chat;
  for (std::string_view rest = row.text(); !rest.empty();) {
    const std::size_t end = rest.find('\n');
    const auto from = proto::enum_from_name<Seat>(rest.substr(0, 1));
    if (end == std::string_view::npos || !from || !owners[*from]) {
      throw Corruption("a room's chat is unreadable");
    }
    chat.push_back({*from, owners[*from]->name,
                    proto::clean_text(rest.substr(1, end - 1), proto::Bounds::chat_length)});
    rest.remove_prefix(end + 1);
  }
  return chat;
}

StoredRoom read_room(sqlite::Rows& row) {
  Settings settings = read_settings(row, proto::GameKind::room);
  StoredRoom room;
  room.id = row.number();
  room.code = read_code(row);
  room.is_public = row.number() != 0;
  room.creator = row.text();
  room.owners.x =
      Owner{.name = read_name(row), .token = read_hash(row), .player = read_number_if(row)};
  Owner second{read_name(row), read_hash(row), read_bot(row), read_number_if(row)};
  if (second.token || second.bot) room.owners.o = std::move(second);
  room.game = read_game(row, std::move(settings));
  const auto ended_at = read_time_if(row);
  const auto ratings = read_ratings(row);
  if (ended_at) room.end = GameEnd{*ended_at, ratings};
  room.time_left_at = read_time_if(row);
  room.chat = read_chat(row, room.owners);
  if (const auto tournament = read_number_if(row)) {
    room.tournament_game = {
        *tournament, {read_count(row), read_count(row)}, Millis(read_count(row))};
  }
  return room;
}

std::optional<sqlite::Blob> hash_of(const std::optional<Owner>& owner) {
  if (!owner || !owner->token) return std::nullopt;
  return owner->token->bytes;
}

}  // namespace

RoomTable::RoomTable(sqlite::Database& database)
    : all_(database, "SELECT " + room_columns() + " FROM rooms ORDER BY id"),
      find_(database, "SELECT " + room_columns() + " FROM rooms WHERE id = ?"),
      put_(database, "REPLACE INTO rooms (" + room_columns() + ") VALUES (" +
                         parameters_for(room_columns()) + ")"),
      remove_(database, "DELETE FROM rooms WHERE id = ?") {}

std::vector<StoredRoom> RoomTable::all() {
  std::vector<StoredRoom> rooms;
  for (auto row = all_.query(); row.next();) rooms.push_back(read_room(row));
  return rooms;
}

std::optional<StoredRoom> RoomTable::find(RoomId id) {
  auto row = find_.query(id);
  return row.next() ? std::optional(read_room(row)) : std::nullopt;
}

void RoomTable::put(const StoredRoom& room) {
  const auto& [x, o] = room.owners;
  const SavedGame& game = room.game;
  const auto ratings = room.end ? room.end->ratings : std::nullopt;
  const auto entrants = part_of(room.tournament_game, &TournamentGame::entrants);
  using proto::RatingChange;
  run_with_settings<proto::GameKind::room>(
      put_, game.settings, room.id, room.code, room.is_public, room.creator, x->name, hash_of(x),
      x->player, part_of(o, &Owner::name), hash_of(o), o ? o->bot : std::nullopt,
      o ? o->player : std::nullopt, game.number, game.revision, proto::enum_name(game.status),
      proto::enum_name(game.first), moves_text(game.moves), game.wins.x, game.wins.o,
      game.time_left.x.count(), game.time_left.o.count(), word_if(part_of(game.offer, &Offer::by)),
      word_if(part_of(game.offer, &Offer::what)), game.offers_made,
      word_if(game.result ? game.result->winner : std::nullopt),
      word_if(part_of(game.result, &Result::reason)), game.swapped,
      count_of(part_of(room.end, &GameEnd::at)), rating_of(ratings, Seat::x, &RatingChange::before),
      rating_of(ratings, Seat::x, &RatingChange::after),
      rating_of(ratings, Seat::o, &RatingChange::before),
      rating_of(ratings, Seat::o, &RatingChange::after), count_of(room.time_left_at),
      chat_column(room.chat), part_of(room.tournament_game, &TournamentGame::tournament),
      part_of(entrants, &PerSeat<int>::x), part_of(entrants, &PerSeat<int>::o),
      count_of(part_of(room.tournament_game, &TournamentGame::first_move)));
}

}  // namespace connectn::server
