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
         "offer_by, offer_what, offers_made, winner, reason, cause, swapped, "
         "ended_at, x_before, x_after, o_before, o_after, void, time_left_at, chat, opponent, "
         "expires_at, "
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
  const bool is_void = row.number() != 0;
  if (ended_at) room.end = GameEnd{*ended_at, ratings, is_void};
  room.time_left_at = read_time_if(row);
  room.chat = read_chat(row, room.owners);
  const auto opponent = read_number_if(row);
  const auto expires_at = read_time_if(row);
  if (opponent && expires_at) room.challenge = {*opponent, *expires_at};
  if (const auto tournament = read_number_if(row)) {
    room.tournament_game = {
        *tournament, {read_count(row), read_count(row)}, Millis(read_count(row))};
  }
  return room;
}

}  // namespace

RoomTable::RoomTable(sqlite::Database& database)
    : all_(database, "SELECT " + room_columns() + " FROM rooms ORDER BY id"),
      find_(database, "SELECT " + room_columns() + " FROM rooms WHERE id = ?"),
      put_(database, "REPLACE INTO rooms (" + room_columns() + ") VALUES (" +
                         parameters_for(room_columns()) + ")"),
      remove_(database, "DELETE FROM rooms WHERE id = ?") {}

std::vector<StoredRoom> RoomTable::all() { return all_.query().all(read_room); }

std::optional<StoredRoom> RoomTable::find(RoomId id) { return find_.query(id).first(read_room); }

void RoomTable::put(const StoredRoom& room) {
  const auto& [x, o] = room.owners;
  const SavedGame& game = room.game;
  const auto entrants = part_of(room.tournament_game, &TournamentGame::entrants);
  put_.run(settings_values(game.settings, proto::GameKind::room), room.id, room.code,
           room.is_public, room.creator, x->name, x->token, x->player, part_of(o, &Owner::name),
           o ? o->token : std::nullopt, o ? o->bot : std::nullopt, o ? o->player : std::nullopt,
           game.number, game.revision, game.status, game.first, moves_text(game.moves), game.wins.x,
           game.wins.o, game.time_left.x, game.time_left.o, part_of(game.offer, &Offer::by),
           part_of(game.offer, &Offer::what), game.offers_made, result_values(game.result),
           game.swapped, part_of(room.end, &GameEnd::at),
           ratings_values(room.end ? room.end->ratings : std::nullopt),
           room.end && room.end->is_void, room.time_left_at, chat_column(room.chat),
           part_of(room.challenge, &StoredChallenge::opponent),
           part_of(room.challenge, &StoredChallenge::expires_at),
           part_of(room.tournament_game, &TournamentGame::tournament),
           part_of(entrants, &PerSeat<int>::x), part_of(entrants, &PerSeat<int>::o),
           part_of(room.tournament_game, &TournamentGame::first_move));
}

}  // namespace connectn::server
