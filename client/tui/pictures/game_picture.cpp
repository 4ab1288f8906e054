#include "client/tui/pictures/game_picture.hpp"

#include <algorithm>
#include <vector>

#include "client/tui/pictures/big_letters.hpp"
#include "client/tui/pictures/board_picture.hpp"
#include "client/tui/pictures/sidebar.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr auto game_help = std::to_array<KeyHint>({
    {"← → h l", "Choose a column; Home and End jump"},
    {"Enter Space", "Drop your piece there"},
    {"12 Enter", "Drop it in column 12; a click works too"},
    {"↑ ↓ PgUp PgDn", "Scroll a large board; m finds the last move"},
    {"t", "Talk; [ and ] scroll the chat"},
    {"d", "Offer a draw"},
    {"u", "Ask to take your last move back"},
    {"y n", "Accept or decline an offer"},
    {"r", "Resign; after the game, offer a rematch"},
    {"c", "Claim a game that the other player has left"},
    {"i", "Hint, in local games and against the computer"},
    {"a", "After the game, analyze it"},
    {"v", "Next theme"},
    {"b", "Bell on your turn, on or off"},
    {"q Ctrl-C", "Quit; on a server your seat is kept"},
});

/// `key` must be one letter.
KeyHint letter_hint(std::string_view key, std::string_view label) {
  return {key, label, Key::typed(static_cast<char32_t>(key.front()))};
}

bool can_ask_rematch(const SessionView& view) { return view.is_player() && !view.state->offer; }

std::vector<KeyHint> game_keys(const SessionView& view, TimePoint now) {
  std::vector<KeyHint> keys;
  const bool playing = view.is(Status::playing) && view.is_player();
  if (view.offer_to_me()) {
    keys = {letter_hint("y", "accept"), letter_hint("n", "decline")};
  } else if (playing && view.seat && view.claim_in(other(*view.seat), now) == Millis::zero()) {
    keys = {letter_hint("c", "claim")};
  }
  if (playing) {
    keys.push_back({"←→", "aim"});
    keys.push_back({"Enter", "drop", Key{Key::Kind::enter}});
    keys.push_back(view.allows_hints() ? letter_hint("i", "hint") : letter_hint("t", "chat"));
    keys.push_back(letter_hint("r", "resign"));
    keys.push_back(letter_hint("u", "undo"));
    keys.push_back(letter_hint("d", "draw"));
  } else if (view.is(Status::over)) {
    if (can_ask_rematch(view)) keys.push_back(letter_hint("r", "rematch"));
    keys.push_back(letter_hint("a", "analyze"));
    if (view.seat && view.invite) keys.push_back(letter_hint("t", "chat"));
  } else if (view.is(Status::waiting) && view.seat) {
    keys.push_back(letter_hint("c", "copy the invite"));
  } else if (view.state) {
    keys.push_back(letter_hint("v", "theme"));
  }
  keys.push_back(letter_hint("?", "help"));
  keys.push_back(letter_hint("q", "quit"));
  return keys;
}

std::string after_the_game(const SessionView& view) {
  if (view.offer_to_me()) return "Rematch? y accepts, n declines";
  if (view.state->offer) return "A rematch is offered";
  return view.is_player() ? "Press r for a rematch" : "Press a to analyze";
}

/// The invite has a line to itself with nothing beside it, so that a triple click copies it.
void draw_waiting(Canvas& canvas, const SessionView& view) {
  const Look& look = canvas.look();
  const proto::State& state = *view.state;
  const Size window = canvas.size();
  const int scale = big_text_scale(state.room, {window.width - 2, window.height - 15}, look);
  const Size code = scale > 0 ? big_text_size(state.room, scale) : Size{};
  const int gap = window.height >= 18 ? 1 : 0;
  int y = std::max(0, (window.height - 10 - code.height - 3 * gap) / 2);
  const auto say = [&](std::string_view text, Style style, int width) {
    width = std::min(width, window.width);
    y = draw_paragraph(canvas, {(window.width - width) / 2, y, width, window.height - 1 - y}, text,
                       style, true);
  };
  say("Waiting for a second player", {.bold = true}, window.width);
  say(proto::name_of(state.players, Seat::x) + " · " +
          proto::settings_text(state.shape, state.clock),
      {look.quiet}, window.width);
  y += gap;
  if (scale > 0) {
    draw_big_text(canvas, {(window.width - code.width) / 2, y}, state.room, scale, look.accent);
  }
  y += code.height + gap;
  if (!view.seat) return;
  say(view.is_public ? "Anyone in the lobby can join. Or send this to a friend:"
                     : "Send this line to a friend:",
      {}, window.width);
  y += gap;
  const std::string& command = view.invitation.command;
  if (gap > 0 && proto::text_width(command) + 8 <= window.width) {
    const int width = proto::text_width(command) + 8;
    canvas.fill({(window.width - width) / 2, y++, width, 3}, {.background = look.panel});
  }
  say(command, {.foreground = look.discs.o.text, .bold = true}, window.width);
  y += 2 * gap;
  say(view.invitation.caveat, {look.quiet}, 70);
}

void draw_board_and_players(Canvas& canvas, const SessionView& view, const GameScene& scene,
                            TimePoint now) {
  const proto::State& state = *view.state;
  const Layout layout = game_layout(canvas.size(), state.shape, scene);
  BoardMarks marks{.fallen = scene.fallen};
  if (view.is(Status::playing) && view.is_player()) {
    marks.column = scene.column;
    marks.hovering = view.seat.value_or(*state.turn);
    marks.ready = view.my_turn() && !view.reconnecting && !view.acting;
  }
  draw_board(canvas, layout, state, marks);
  if (state.result) draw_banner(canvas, layout, state, after_the_game(view));
  if (layout.sidebar.width > 0) return draw_sidebar(canvas, layout.sidebar, view, scene, now);
  draw_header(canvas, layout.header, view, now);
  if (!scene.log.empty() && scene.log.back().speaker) {
    canvas.write_centered(layout.prompt, 0, scene.log.back().name + ": " + scene.log.back().text,
                          {});
  }
}

void draw_chat_line(Canvas& canvas, const LineEditor& chat) {
  const Size window = canvas.size();
  const int width = std::min(window.width - 2, 100);
  const Point at{(window.width - width) / 2, window.height - 2};
  const int x = canvas.write(at, "Say: ", {.foreground = canvas.look().accent, .bold = true});
  chat.draw(canvas, {x, at.y, at.x + width - x, 1}, {});
  draw_key_line(canvas, std::to_array<KeyHint>({{"Enter", "send", Key{Key::Kind::enter}},
                                                {"Esc", "cancel", Key{Key::Kind::escape}}}));
}

}  // namespace

Layout game_layout(Size window, const Shape& shape, const GameScene& scene) {
  const Layout layout = lay_out(window, shape, scene.focus);
  if (layout.shows({layout.first.row, scene.column})) return layout;
  return lay_out(window, shape, {scene.focus.row, scene.column});
}

void draw_game(Canvas& canvas, const SessionView& view, const GameScene& scene, TimePoint now) {
  const Size window = canvas.size();
  if (!view.state) {
    canvas.write_centered({0, 0, window.width, 1}, window.height / 2 - 1, "Connecting...", {});
  } else if (view.is(Status::waiting)) {
    draw_waiting(canvas, view);
  } else {
    draw_board_and_players(canvas, view, scene, now);
  }
  if (scene.chat) return draw_chat_line(canvas, *scene.chat);
  draw_key_line(canvas, game_keys(view, now));
  draw_remark(canvas, scene.digits.empty() ? scene.remark
                                           : Remark{"Column " + scene.digits + ": Enter drops it"});
  if (scene.help) draw_help(canvas, game_help);
  if (!scene.question.empty()) draw_question(canvas, scene.question);
}

}  // namespace connectn::client
