#include "client/tui/pictures/game_picture.hpp"

#include <algorithm>
#include <vector>

#include "client/tui/pictures/board_picture.hpp"
#include "client/tui/pictures/sidebar.hpp"
#include "client/tui/pictures/waiting_picture.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr auto game_help = std::to_array<KeyHint>({
    {"← → h l", "Choose a column; Home and End jump"},
    {"Enter Space", "Drop your piece there"},
    {"12 Enter", "Drop it in column 12; a click works too"},
    {"↑ ↓ PgUp PgDn", "Scroll a large board; m finds the last move"},
    {"s", "Under the swap rule, take the first piece as yours"},
    {"t", "Talk; [ and ] scroll the chat"},
    {"d", "Offer a draw"},
    {"u", "Take a move back, also after losing to the computer"},
    {"y n", "Accept or decline an offer"},
    {"n", "In a slow game, go to the next one that waits for you"},
    {"r", "Resign; after the game, offer a rematch"},
    {"x", "Abort, until you have both moved; nobody loses"},
    {"c", "Claim a game that was left; after a slow game, challenge"},
    {"i", "Hint, in local games and against the computer"},
    {"a", "After the game, analyze it and try other moves"},
    {"c w s", "While waiting: copy invite, copy link, QR code"},
    {"o", "Move your seat to another device"},
    {"v", "Next theme"},
    {"b", "Bell on your turn, on or off"},
    {"q Ctrl-C", "Quit; on a server your seat is kept"},
});

void add_playing_keys(std::vector<KeyHint>& keys, const SessionView& view, TimePoint now) {
  const proto::AllowedActions allowed = view.allowed(now);
  if (allowed.swap) keys.push_back(letter_hint("s", "swap"));
  if (!allowed.answer && allowed.claim) keys.push_back(letter_hint("c", "claim"));
  keys.push_back({"←→", "aim"});
  keys.push_back(enter_hint("drop"));
  keys.push_back(view.allows_hints() ? letter_hint("i", "hint") : letter_hint("t", "chat"));
  keys.push_back(allowed.abort ? letter_hint("x", "abort") : letter_hint("r", "resign"));
  if (allowed.offer_takeback) keys.push_back(letter_hint("u", "undo"));
  if (allowed.offer_draw) keys.push_back(letter_hint("d", "draw"));
}

std::vector<KeyHint> game_keys(const SessionView& view, const GameScene& scene, TimePoint now) {
  std::vector<KeyHint> keys;
  if (view.offer_to_me()) keys = {letter_hint("y", "accept"), letter_hint("n", "decline")};
  if (scene.other_games > 0 && !view.offer_to_me()) keys.push_back(next_game_hint);
  if (view.is(Status::playing) && view.is_player()) {
    add_playing_keys(keys, view, now);
  } else if (view.is(Status::over)) {
    if (view.should_challenge_for_rematch()) keys.push_back(letter_hint("c", "challenge"));
    if (view.allowed().offer_rematch && !view.state->offer)
      keys.push_back(letter_hint("r", "rematch"));
    if (view.can_undo_loss()) keys.push_back(letter_hint("u", "undo"));
    keys.push_back(letter_hint("a", "analyze"));
    if (view.seat && view.invite) keys.push_back(letter_hint("t", "chat"));
  } else if (view.is_own_challenge()) {
    keys.push_back(letter_hint("x", "withdraw"));
  } else if (view.is(Status::waiting) && view.seat) {
    keys.push_back(letter_hint("c", "copy the invite"));
    if (view.state->days) keys.push_back(letter_hint("x", "close"));
    if (!view.invitation.link.empty()) {
      keys.push_back(letter_hint("w", "copy the link"));
      keys.push_back(letter_hint("s", "QR code"));
    }
  } else if (view.state) {
    keys.push_back(letter_hint("v", "theme"));
  }
  keys.push_back(letter_hint("?", "help"));
  keys.push_back(letter_hint("q", view.tournament && view.is(Status::over) ? "standings" : "quit"));
  return keys;
}

std::string after_the_game(const SessionView& view) {
  if (view.tournament) return "The standings come next";
  if (view.offer_to_me()) return "Rematch? y accepts, n declines";
  if (view.should_challenge_for_rematch()) return "They are away: press c to challenge";
  if (view.state->offer) return "A rematch is offered";
  if (view.can_undo_loss()) return "Press r for a rematch, u to undo";
  return view.allowed().offer_rematch ? "Press r for a rematch" : "Press a to analyze";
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
  draw_key_line(canvas, {enter_hint("send"), {"Esc", "cancel", Key{Key::Kind::escape}}});
}

}  // namespace

Layout game_layout(Size window, const Shape& shape, const GameScene& scene) {
  const Layout layout = lay_out(window, shape, scene.focus);
  if (layout.shows({layout.first.row, scene.column})) return layout;
  return lay_out(window, shape, {scene.focus.row, scene.column});
}

void draw_game(Canvas& canvas, const SessionView& view, const GameScene& scene, TimePoint now) {
  if (const auto* handover = std::get_if<game_mode::Handover>(&scene.mode)) {
    return draw_handover(canvas, handover->offer, scene);
  }
  if (!view.state) {
    draw_connecting(canvas);
  } else if (view.is(Status::waiting)) {
    if (scene.is_in<game_mode::QrCode>()) {
      return draw_qr_code_alone(canvas, view.invitation.link, scene.light_terminal);
    }
    if (view.is_own_challenge()) {
      draw_own_challenge(canvas, view, scene, now);
    } else {
      draw_waiting(canvas, view, scene);
    }
  } else {
    draw_board_and_players(canvas, view, scene, now);
  }
  if (const auto* chat = std::get_if<game_mode::Chat>(&scene.mode)) {
    return draw_chat_line(canvas, chat->line);
  }
  draw_key_line(canvas, game_keys(view, scene, now));
  draw_status(canvas, scene.digits.empty()
                          ? scene.status
                          : StatusMessage{"Column " + scene.digits + ": Enter drops it"});
  if (scene.is_in<game_mode::Help>()) draw_help(canvas, game_help);
  if (const auto* question = std::get_if<game_mode::Question>(&scene.mode)) {
    draw_question(canvas, question->text);
  }
}

}  // namespace connectn::client
