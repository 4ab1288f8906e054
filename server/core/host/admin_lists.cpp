#include "server/core/host/admin.hpp"
#include "server/core/model/utc_text.hpp"

namespace connectn::server {
namespace {

using Row = AdminReply::Row;
using Value = AdminReply::Value;

Value number(std::integral auto count) { return static_cast<std::int64_t>(count); }
Value enum_name(auto value) { return std::string(proto::enum_name(value)); }

void add_seat(Row& row, std::string_view name_key, std::string_view kind_key,
              const std::optional<SeatState>& seat) {
  if (!seat) {
    row.insert(row.end(), {{name_key, {}}, {kind_key, {}}});
    return;
  }
  const char* kind = seat->player ? "registered" : "guest";
  row.emplace_back(name_key, seat->owner.name);
  row.emplace_back(kind_key, seat->owner.bot ? "computer" : kind);
}

}  // namespace

Row status_row(const Context& context) {
  const World& world = context.world;
  return {{"version", CONNECTN_VERSION},
          {"connections", number(world.sessions().count())},
          {"rooms", number(world.room_count())},
          {"waiting", number(world.room_count(Status::waiting))},
          {"playing", number(world.room_count(Status::playing))},
          {"over", number(world.room_count(Status::over))},
          {"bans", number(ban_rows(context).size())},
          {"password", !context.limits.password.empty()},
          {"storage_works", !context.clocks_paused}};
}

std::vector<Row> room_rows(const Context& context) {
  std::vector<Row> rows;
  for (const Room* room : context.world.all_rooms()) {
    const Game& game = room->game();
    const auto [row_count, cols, n] = game.settings().shape;
    int present = 0;
    room->for_each_connection([&](ConnectionId /*id*/) { ++present; });
    Row& row = rows.emplace_back(Row{{"room", room->code()}, {"status", enum_name(game.status())}});
    add_seat(row, "x", "x_is", room->seat_state(Seat::x));
    add_seat(row, "o", "o_is", room->seat_state(Seat::o));
    row.insert(row.end(), {{"rows", number(row_count)},
                           {"cols", number(cols)},
                           {"n", number(n)},
                           {"ply", number(game.board().ply())},
                           {"rated", game.settings().rules.rated},
                           {"public", room->is_public()},
                           {"present", number(present)},
                           {"made_by", room->creator()}});
  }
  return rows;
}

std::vector<Row> connection_rows(const Context& context) {
  std::vector<Row> rows;
  for (const ConnectionId id : context.world.sessions().all()) {
    const Session& session = context.world.sessions()[id];
    const auto& [room, seat, gone] = session.location;
    const PlayerRef& player = session.identity.player;
    const auto silent = std::chrono::floor<std::chrono::seconds>(context.now - session.last_heard);
    rows.push_back({{"connection", number(session.serial)},
                    {"address", context.address_of(id)},
                    {"player", player ? Value(player->name.text) : Value()},
                    {"room", room != nullptr ? Value(room->code()) : Value()},
                    {"seat", seat ? enum_name(*seat) : Value()},
                    {"name", seat ? Value(room->seat_state(*seat)->owner.name) : Value()},
                    {"silent_seconds", number(silent.count())}});
  }
  return rows;
}

std::vector<Row> chat_rows(const Room& room) {
  std::vector<Row> rows;
  for (const proto::Chat& line : room.state().chat.lines()) {
    rows.push_back({{"from", enum_name(line.from)}, {"name", line.name}, {"text", line.text}});
  }
  return rows;
}

std::vector<Row> ban_rows(const Context& context) {
  std::vector<Row> rows;
  for (const auto& [target, ban] : context.world.bans()) {
    if (ban.has_ended(context.wall_time)) continue;
    rows.push_back({{"target", target},
                    {"until", ban.until ? Value(utc_text(*ban.until)) : Value()},
                    {"why", ban.why.empty() ? Value() : Value(ban.why)}});
  }
  return rows;
}

}  // namespace connectn::server
