#include "client/tui/pictures/list_pictures.hpp"

#include <fmt/format.h>
#include <algorithm>
#include "client/address/server_identity.hpp"
#include "client/ladder/challenges.hpp"
#include "client/players/player_lists.hpp"
#include "client/tui/drawing/widgets.hpp"
#include "proto/messages/unicode.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr std::string_view connecting_text = "Connecting...";
constexpr KeyHint challenge_hint = letter_hint("c", "challenge");

/// Empty for a server that has had only one season.
std::string season_heading(const proto::Leaderboard& leaderboard) {
  if (leaderboard.season) return "Season " + *leaderboard.season;
  return leaderboard.seasons.empty() ? "" : "This season; ← for " + leaderboard.seasons.front();
}

std::string server_title(const proto::Server& server, bool has_answered) {
  return has_answered ? fmt::format("{} · {}", server.text(), encryption_text(server))
                      : server.text();
}

/// What stands around a list.
struct ListFrame {
  std::string_view title;
  std::string_view subtitle;
  std::string_view heading;
  /// Shown in place of the list, if the list is empty.
  std::string_view when_empty;
  int width = 100;
};

/// Returns the place for the lines. Two lines below it are left for `draw_details`.
Rect draw_frame(Canvas& canvas, const ListFrame& frame, int count) {
  const Look& look = canvas.look();
  const Rect area = middle_area(canvas, {frame.width, std::max(count + 4, 14)});
  const int x = canvas.write({area.x, area.y}, proto::shortened(frame.title, area.width),
                             {.foreground = look.accent, .bold = true}) +
                1;
  if (x < area.right())
    canvas.write({x, area.y}, proto::shortened(frame.subtitle, area.right() - x), {look.quiet});
  draw_heading(canvas, {area.x, area.y + 1, area.width, 1}, frame.heading);
  const Rect list{area.x, area.y + 2, area.width, area.height - 4};
  if (count == 0)
    draw_paragraph(canvas, {list.x, list.y + 1, list.width, 3}, frame.when_empty, {}, true);
  return list;
}

/// The full text of the chosen line, which the list may have cut short.
void draw_details(Canvas& canvas, Rect list, std::string_view text) {
  canvas.write({list.x + 2, list.bottom() + 1}, proto::shortened(text, list.width - 2),
               {canvas.look().quiet});
}

/// A status, the players, and in a wide enough window the settings and a note at the right.
struct GameLine {
  std::string status;
  bool stands_out = false;
  std::string players;
  std::string settings;
  std::string note;
};

void draw_game_line(Canvas& canvas, Rect line, const GameLine& game, int status_width,
                    bool is_chosen) {
  const Look& look = canvas.look();
  const int rest = line.width - status_width;
  const int names = rest >= 44 ? rest * 2 / 5 : rest;
  canvas.write({line.x, line.y}, game.status,
               {.foreground = game.stands_out ? look.good : look.quiet, .bold = game.stands_out});
  canvas.write({line.x + status_width, line.y}, proto::shortened(game.players, names),
               {.bold = is_chosen});
  if (names == rest) return;
  const std::string note = proto::shortened(game.note, (rest - names) / 2);
  const int note_x = line.right() - proto::text_width(note) - 1;
  const int x = line.x + status_width + names + 1;
  canvas.write({x, line.y}, proto::shortened(game.settings, note_x - x - 1), {look.quiet});
  canvas.write({note_x, line.y}, note, {look.quiet});
}

}  // namespace

void draw_lobby(Canvas& canvas, const proto::Server& server,
                const std::optional<proto::Rooms>& rooms, int chosen) {
  const int count = rooms ? static_cast<int>(rooms->rooms.size()) : 0;
  const Rect list =
      draw_frame(canvas,
                 {"Lobby", server_title(server, rooms.has_value()),
                  rooms && rooms->more ? "There are more than these" : "",
                  rooms ? "No public games yet. Press c to open one." : connecting_text},
                 count);
  draw_list(canvas, list, count, chosen, [&](int index, Rect line) {
    const proto::ListedRoom& room = rooms->rooms[static_cast<std::size_t>(index)];
    const bool open = room.status == Status::waiting;
    const std::string settings = proto::settings_text(room.shape, room.clock, room.rules);
    draw_game_line(
        canvas, line,
        {open ? "Join" : "Watch", open, proto::players_text(room.players), settings, room.room}, 7,
        index == chosen);
    if (index == chosen) draw_details(canvas, list, settings);
  });
  draw_key_line(canvas, {choose_hint, letter_hint("w", "watch"), letter_hint("c", "create"),
                         enter_hint("go in"), back_hint});
}

void draw_games(Canvas& canvas, const GamesScene& scene) {
  const int count = static_cast<int>(scene.games.size());
  const Rect list = draw_frame(
      canvas,
      {scene.title, scene.subtitle, "", scene.is_complete ? "No games to show." : connecting_text},
      count);
  bool is_open = false;
  bool may_challenge = scene.is_profile;
  draw_list(canvas, list, count, scene.chosen, [&](int index, Rect line) {
    const GameSummary& game = scene.games[static_cast<std::size_t>(index)];
    draw_game_line(canvas, line,
                   {status_text(game), game.waits_for_me(), opponent_text(game),
                    settings_text(game), time_text(game)},
                   12, index == scene.chosen);
    if (index != scene.chosen) return;
    is_open = !game.game;
    may_challenge = scene.is_profile || challenge_after(game).has_value();
    draw_details(canvas, list, fmt::format("{}  {}", place_text(game), settings_text(game)));
  });
  std::vector<KeyHint> keys{choose_hint, enter_hint(is_open ? "play" : "replay"), back_hint};
  if (may_challenge) keys.insert(keys.begin() + 1, challenge_hint);
  draw_key_line(canvas, keys);
}

void draw_leaderboard(Canvas& canvas, const proto::Server& server,
                      const std::optional<proto::Leaderboard>& leaderboard, int chosen) {
  const Look& look = canvas.look();
  const int count = leaderboard ? static_cast<int>(leaderboard->players.size()) : 0;
  const Rect list = draw_frame(
      canvas,
      {"Leaderboard", server_title(server, leaderboard.has_value()),
       leaderboard ? season_heading(*leaderboard) : "",
       leaderboard ? empty_leaderboard_text(*leaderboard) : std::string(connecting_text), 64},
      count);
  draw_list(canvas, list, count, chosen, [&](int index, Rect line) {
    const proto::RatedPlayer& player = leaderboard->players[static_cast<std::size_t>(index)];
    const int score_width = line.width >= 44 ? 16 : 0;
    const int rating_x = line.right() - score_width - 6;
    canvas.write({line.x, line.y}, fmt::format("{:>3}", index + 1), {look.accent});
    canvas.write({line.x + 4, line.y}, proto::shortened(player.name, rating_x - line.x - 5),
                 {.bold = index == chosen});
    canvas.write({rating_x, line.y}, rating_of(player), {.bold = true});
    if (score_width > 0) {
      canvas.write({rating_x + 7, line.y},
                   fmt::format("+{} ={} -{}", player.wins, player.draws, player.losses),
                   {look.quiet});
    }
    if (index == chosen) draw_details(canvas, list, standing_text(player));
  });
  std::vector<KeyHint> keys{choose_hint, challenge_hint, enter_hint("profile"), back_hint};
  if (leaderboard && !leaderboard->seasons.empty()) keys.insert(keys.begin() + 1, {"←→", "season"});
  draw_key_line(canvas, keys);
}

void draw_titled_text(Canvas& canvas, Rect area, std::string_view title, std::string_view text) {
  canvas.write({area.x, area.y}, title, {.foreground = canvas.look().accent, .bold = true});
  draw_heading(canvas, {area.x, area.y + 1, area.width, 1}, "");
  if (text.empty()) text = connecting_text;
  for (int y = area.y + 2; !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    // An indented line, such as a key, is there to be copied.
    const bool stands_out = line.starts_with(' ');
    y = draw_paragraph(canvas, {area.x, y, area.width, area.bottom() - y}, proto::trimmed(line),
                       {.bold = stands_out}, stands_out);
  }
}

void draw_message(Canvas& canvas, std::string_view title, std::string_view text) {
  const int height = std::max(14, static_cast<int>(std::ranges::count(text, '\n')) + 6);
  draw_titled_text(canvas, middle_area(canvas, {70, height}), title, text);
  draw_key_line(canvas, {back_hint});
}

}  // namespace connectn::client
