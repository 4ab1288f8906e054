// The requests that read the archive. Each keeps a place for its reply, which is filled in once
// the turn has been stored.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "proto/text/results_tables.hpp"
#include "server/core/handling/guards.hpp"
#include "server/core/handling/rate_limits.hpp"
#include "server/core/model/utc_text.hpp"
#include "server/core/players/handlers.hpp"
#include "server/core/rooms/guards.hpp"

namespace connectn::server {
namespace {

proto::Error no_such_game(const request::Record& record) {
  return {proto::ErrorCode::bad_request,
          fmt::format("Room {} has no game {}. Leave out the number to get the room's latest game.",
                      record.room, record.game.value_or(1))};
}

ErrorOr<void> list_tournament_games(Context& context, Caller caller, const request::Games& games) {
  if (games.player) {
    return refuse(proto::ErrorCode::bad_request, R"(Give "player" or "tournament", but not both.)");
  }
  const auto tournament = named_tournament(context, caller, *games.tournament);
  if (!tournament) return std::unexpected(tournament.error());
  return context.read_later(caller, GamesQuery{.before = games.before,
                                               .limit = games.limit,
                                               .tournament = (*tournament)->id(),
                                               .tournament_code = games.tournament,
                                               .with_moves = games.with_moves});
}

ErrorOr<void> may_ask_for_record(Context& context, Caller caller) {
  const ErrorOr<void> guessing = may_guess(context, caller);
  return guessing ? may_read(context, caller) : guessing;
}

proto::Message answer(Context& context, Caller caller, const request::Record& record,
                      FoundGame found) {
  const Room* room = context.world.find(record.room);
  if (!found.game) {
    if (found.knows_room || room != nullptr) return no_such_game(record);
    return wrong_guess(context, caller, record.room, no_such_room(record.room));
  }
  charge_reading(context, caller, std::ssize(found.game->moves));
  return record_of(*std::move(found.game), room);
}

proto::Message answer(Context& context, Caller caller, const GamesQuery& query, GamePage page) {
  proto::Games listed{.next = page.next};
  charge_reading(context, caller, (moves_per_row * std::ssize(page.games)) + page.moves);
  for (StoredGame& game : page.games) {
    const Room* room = context.world.find(game.room);
    // The code of an open private room would let a stranger watch, or read the chat.
    const bool code_is_secret = query.for_stranger && room != nullptr && !room->is_public();
    if (code_is_secret && !query.with_private) continue;
    proto::Record record = record_of(std::move(game), room);
    record.details.tournament = query.tournament_code;
    listed.games.push_back(proto::listed_game(std::move(record), query.with_moves));
    if (code_is_secret) listed.games.back().room.reset();
  }
  if (!query.as_csv) return listed;
  const proto::ExportTable table = proto::games_table(listed.games);
  return proto::Export{
      page.next ? proto::csv_rows(table) : proto::spreadsheet_file(proto::csv_text(table)),
      page.next};
}

std::vector<std::string> latest_seasons(const World& world, std::size_t most) {
  const auto& all = world.seasons();
  return {all.rbegin(), all.rbegin() + static_cast<std::ptrdiff_t>(std::min(most, all.size()))};
}

proto::Error no_such_season(const World& world, const std::string& name) {
  const std::vector<std::string> latest = latest_seasons(world, 5);
  return {
      proto::ErrorCode::bad_request,
      fmt::format("There is no season {}. {}", name,
                  latest.empty() ? "No season has ended yet."
                                 : fmt::format("The latest are: {}.", fmt::join(latest, ", ")))};
}

proto::Message answer(Context& context, Caller caller, const LeaderboardQuery& query,
                      std::vector<proto::RatedPlayer> best) {
  charge_reading(context, caller, moves_per_row * std::ssize(best));
  proto::Leaderboard leaderboard{
      .players = std::move(best),
      .seasons = latest_seasons(context.world, proto::Bounds::listed_seasons)};
  if (query.season)
    leaderboard.season = context.world.seasons().at(static_cast<std::size_t>(*query.season));
  return leaderboard;
}

}  // namespace

std::optional<int> season_called(const World& world, const std::string& name) {
  const PlayerName wanted{name};
  for (int number = 0; const std::string& season : world.seasons()) {
    if (wanted.equals_ignoring_case({season})) return number;
    ++number;
  }
  return std::nullopt;
}

proto::Record record_of(StoredGame game, const Room* room) {
  const auto& [shape, clock, rules] = game.settings;
  proto::Record record{.room = std::move(game.room),
                       .game = game.number,
                       .shape = shape,
                       .first = game.first,
                       .details = {clock, rules, game.swapped, utc_text(game.end.at)}};
  for (const Seat seat : both_seats) {
    StoredGame::Player& player = game.players[seat];
    record.players[seat] = {
        .name = std::move(player.name),
        .connected = room != nullptr && room->seat_state(seat) && room->seat_state(seat)->present(),
        .wins = player.wins,
        .bot = player.bot,
        .registered = player.id.has_value()};
    if (game.end.ratings) record.players[seat]->rating = (*game.end.ratings)[seat].before;
  }
  if (game.result) {
    record.result = {
        game.result->winner,           game.result->reason, std::move(game.winning_cells),
        game.end.ratings_that_stand(), game.result->cause,  game.end.is_void};
  }
  record.moves = std::move(game.moves);
  return record;
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Record& record) {
  if (auto allowed = may_ask_for_record(context, caller); !allowed) return allowed;
  const Room* room = find_up_to_date(context, record.room);
  if (room == nullptr) return context.read_later(caller, record);
  const int current = room->game().number();
  if (record.game > current) return std::unexpected(no_such_game(record));
  if (record.game.value_or(current) != current) return context.read_later(caller, record);
  charge_reading(context, caller, room->game().board().ply());
  const auto& end = room->state().end;
  context.reply(caller, end ? record_of(room->stored_game(*end), room)
                            : proto::make_record(room->game(), context.view_of(*room)));
  return {};
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Games& games) {
  if (games.tournament) return list_tournament_games(context, caller, games);
  const auto player = games.player ? named_player(context) : logged_in_player(context, caller);
  if (!player) return std::unexpected(player.error());
  return context.read_later(caller, GamesQuery{.player = (*player)->id,
                                               .for_stranger = *player != context.player_of(caller),
                                               .with_private = games.with_private,
                                               .before = games.before,
                                               .limit = games.limit,
                                               .with_moves = games.with_moves});
}

ErrorOr<void> handle(Context& context, Caller caller, const request::Leaderboard& leaderboard) {
  LeaderboardQuery query{context.wall_time, proto::Bounds::listed_players};
  if (leaderboard.season) {
    query.season = season_called(context.world, *leaderboard.season);
    if (!query.season) return std::unexpected(no_such_season(context.world, *leaderboard.season));
  }
  return context.read_later(caller, query);
}

ErrorOr<void> may_read_archive(Context& context, const ArchiveRead& read) {
  const Caller caller{read.from, read.id};
  return std::holds_alternative<request::Record>(read.query) ? may_ask_for_record(context, caller)
                                                             : may_read(context, caller);
}

proto::Message answer_from_archive(Context& context, const ArchiveRead& read, ArchiveAnswer found) {
  const Caller caller{read.from, read.id};
  if (auto* game = std::get_if<FoundGame>(&found)) {
    return answer(context, caller, std::get<request::Record>(read.query), std::move(*game));
  }
  if (auto* page = std::get_if<GamePage>(&found)) {
    return answer(context, caller, std::get<GamesQuery>(read.query), std::move(*page));
  }
  return answer(context, caller, std::get<LeaderboardQuery>(read.query),
                std::get<std::vector<proto::RatedPlayer>>(std::move(found)));
}

}  // namespace connectn::server
