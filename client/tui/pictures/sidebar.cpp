#include "client/tui/pictures/sidebar.hpp"

#include <fmt/format.h>

#include <ranges>
#include <vector>

#include "client/address/server_identity.hpp"
#include "client/ladder/alert_text.hpp"
#include "client/tui/drawing/disc.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr Millis time_trouble{10'000};

void write_at_right(Canvas& canvas, Rect line, const StyledText& it) {
  canvas.write({line.right() - proto::text_width(it.text), line.y}, it.text, it.style);
}

StyledText encryption_mark(const Look& look, const SessionView& view) {
  if (!view.invite) return {};
  const proto::Server& server = view.invite->server;
  return {std::string(encryption_text(server)), {server.is_encrypted() ? look.quiet : look.bad}};
}

StyledText clock_face(const Look& look, const SessionView& view, Seat seat, TimePoint now) {
  if (!view.state->clock) return {};
  const Millis left = view.time_left(seat, now);
  const bool ticking = view.state->clock->running && view.state->turn == seat;
  return {' ' + proto::clock_text(left) + ' ',
          {.foreground = left < time_trouble ? look.bad : look.text,
           .bold = ticking,
           .reverse = ticking}};
}

StyledText presence(const Look& look, const SessionView& view, Seat seat) {
  const auto& player = view.state->players[seat];
  if (seat == view.seat) return {"you", {look.quiet}};
  if (!player || view.shared_keyboard || view.plays_program) return {};
  if (player->bot) return {fmt::format("level {}", *player->bot), {look.quiet}};
  if (view.reconnecting) return {};
  if (player->connected) return {"online", {look.good}};
  // Between the moves of a slow game, that is nothing to worry about.
  if (view.state->days && !view.is(Status::over)) return {"away", {look.quiet}};
  return {view.is(Status::over) ? "has left" : "away", {.foreground = look.bad, .bold = true}};
}

/// Whether the player is registered or a guest, and their rating or its change in this game.
StyledText standing(const Look& look, const proto::State& state, Seat seat) {
  const auto& player = state.players[seat];
  if (!player || player->bot) return {};
  if (!player->registered) return {"guest", {look.quiet}};
  if (!state.result || !state.result->ratings)
    return {"registered " + proto::rating_text(*player), {look.quiet}};
  const proto::RatingChange& change = (*state.result->ratings)[seat];
  return {proto::rating_change_text(change), {change.after < change.before ? look.bad : look.good}};
}

void draw_player(Canvas& canvas, Rect card, const SessionView& view, Seat seat, TimePoint now) {
  const Look& look = canvas.look();
  const proto::State& state = *view.state;
  const Style own{.foreground = look.discs[seat].text, .bold = true};
  canvas.fill(card, {.background = look.panel});
  if (state.turn == seat) canvas.fill({card.x, card.y, 1, card.height}, own, U'▌');
  StyledText clock = clock_face(look, view, seat, now);
  if (card.height < 2 && state.players[seat] && state.players[seat]->rating)
    clock.text.insert(0, proto::rating_text(*state.players[seat]) + (state.clock ? "" : " "));
  write_at_right(canvas, card, clock);
  canvas.write({card.x + 2, card.y}, disc_symbol(seat), own);
  canvas.write({card.x + 4, card.y},
               proto::shortened(proto::name_of(state.players, seat),
                                card.width - 5 - proto::text_width(clock.text)),
               own);
  if (card.height < 2) return;
  const StyledText where = presence(look, view, seat);
  canvas.write({card.x + 4, card.y + 1}, where.text, where.style);
  const int wins = state.players[seat] ? state.players[seat]->wins : 0;
  write_at_right(canvas, {card.x, card.y + 1, card.width - 1, 1},
                 {proto::counted(wins, "win"), {wins > 0 ? look.text : look.quiet}});
  if (card.height < 3) return;
  const StyledText rank = standing(look, state, seat);
  // A change of rating is long, and may take the name's indent.
  const int indent = proto::text_width(rank.text) + 4 <= card.width ? 4 : 1;
  canvas.write({card.x + indent, card.y + 2}, proto::shortened(rank.text, card.width - indent),
               rank.style);
}

StyledText turn_status(const Look& look, const SessionView& view) {
  const proto::State& state = *view.state;
  if (!state.turn) return {"Game over", {.bold = true}};
  const Style own{.foreground = look.discs[*state.turn].text, .bold = true};
  if (state.turn == view.seat) return {"Your turn", own};
  const std::string name = proto::name_of(state.players, *state.turn);
  if (view.shared_keyboard) return {name + "'s turn", own};
  const auto& mover = state.players[*state.turn];
  return {name + (mover && mover->bot ? " is thinking" : "'s turn"), {}};
}

std::string offer_status(const SessionView& view) {
  const proto::StandingOffer& offer = *view.state->offer;
  const bool asks = offer.what == OfferKind::takeback;
  if (offer.by == view.seat) {
    return fmt::format("You {} {}.", asks ? "asked for" : "offered", proto::offer_text(offer));
  }
  return fmt::format("{} {} {}.{}", proto::name_of(view.state->players, offer.by),
                     asks ? "asks for" : "offers", proto::offer_text(offer),
                     view.offer_to_me() ? " Accept?\u00A0y/n" : "");
}

/// What the game is waiting for, with the most pressing line last. With `in_one_line`, only that
/// last line will be shown.
std::vector<StyledText> statuses(const Look& look, const SessionView& view, TimePoint now,
                                 bool in_one_line) {
  if (view.reconnecting)
    return {{"Connection lost. Reconnecting...", {.foreground = look.bad, .bold = true}}};
  std::vector<StyledText> lines{turn_status(look, view)};
  const Style urgent{.foreground = look.accent, .bold = true};
  if (const auto due = view.due_in(now)) {
    const std::string text = "Due in " + proto::move_due_text(*view.state, *due);
    lines.push_back({in_one_line ? lines.front().text + ". " + text : text,
                     in_one_line ? lines.front().style : Style{}});
  }
  if (view.allowed().swap) {
    lines.push_back({"Move, or press s to swap and take that piece", urgent});
  } else if (view.state->swap == SwapState::open && view.state->turn) {
    lines.push_back({proto::name_of(view.state->players, *view.state->turn) + " may swap", {}});
  } else if (view.state->swap && view.state->ply == 0 && view.my_turn()) {
    lines.push_back({"Your first piece may be swapped: keep it even", {}});
  }
  if (const auto wait = view.seat ? view.claim_in(other(*view.seat), now) : std::nullopt) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(*wait).count();
    lines.push_back(seconds > 0 ? StyledText{fmt::format("Claim the win in {} s", seconds), {}}
                                : StyledText{"Press c to claim the win", urgent});
  }
  if (view.state->offer)
    lines.push_back({offer_status(view), view.offer_to_me() ? urgent : Style{}});
  return lines;
}

std::string speaker_of(const LogEntry& entry, int width) {
  return proto::shortened(entry.name, width / 2);
}

std::vector<std::string> lines_of(const LogEntry& entry, int width) {
  return proto::wrapped(entry.speaker ? speaker_of(entry, width) + ": " + entry.text : entry.text,
                        width);
}

/// The newest lines that fit, from the top down.
void draw_log(Canvas& canvas, Rect area, const GameScene& scene) {
  const Look& look = canvas.look();
  struct Line {
    std::string text;
    const LogEntry* entry;
    bool is_first;
  };
  std::deque<Line> lines;
  int skipped = 0;
  for (const LogEntry& entry : std::views::reverse(scene.log)) {
    const auto parts = lines_of(entry, area.width);
    for (auto part = parts.size(); part-- > 0 && std::ssize(lines) < area.height;) {
      if (skipped++ >= scene.log_scroll) lines.push_front({parts[part], &entry, part == 0});
    }
    if (std::ssize(lines) >= area.height) break;
  }
  int y = area.y;
  for (const auto& [text, entry, is_first] : lines) {
    canvas.write({area.x, y}, text, {entry->speaker ? look.text : look.quiet});
    if (entry->speaker && is_first) {
      canvas.write({area.x, y}, speaker_of(*entry, area.width),
                   {.foreground = look.discs[*entry->speaker].text, .bold = true});
    }
    ++y;
  }
}

}  // namespace

int count_log_lines(const GameScene& scene, int width) {
  std::size_t count = 0;
  for (const LogEntry& entry : scene.log) count += lines_of(entry, width).size();
  return static_cast<int>(count);
}

int draw_title(Canvas& canvas, Rect area, std::string_view place, std::string_view settings) {
  const Look& look = canvas.look();
  canvas.write({area.x, area.y}, "Connect-N", {.foreground = look.accent, .bold = true});
  write_at_right(canvas, area, {proto::shortened(place, area.width - 10), {look.quiet}});
  return draw_paragraph(canvas, {area.x, area.y + 1, area.width, 3}, settings, {look.quiet});
}

void draw_sidebar(Canvas& canvas, Rect area, const SessionView& view, const GameScene& scene,
                  TimePoint now) {
  const Look& look = canvas.look();
  const proto::State& state = *view.state;
  const int gap = area.height >= 18 ? 1 : 0;
  std::string place = view.invite ? state.room : "local";
  if (state.game > 1) place += fmt::format(" · game {}", state.game);
  int y = draw_title(canvas, area, place, proto::settings_text(state));
  const StyledText encryption = encryption_mark(look, view);
  canvas.write({area.x, y}, encryption.text, encryption.style);
  y += view.invite ? 1 : gap;
  const int card_height = proto::has_registered_player(state.players) ? 3 : 2;
  for (const Seat seat : both_seats) {
    draw_player(canvas, {area.x, y, area.width, card_height}, view, seat, now);
    y += card_height + gap;
  }
  const auto rest = [&] { return Rect{area.x, y, area.width, area.bottom() - y}; };
  const int status_top = y;
  for (const auto& [text, style] : statuses(look, view, now, false)) {
    y = draw_paragraph(canvas, rest(), text, style);
  }
  if (y == status_top + 1 && state.last) {
    const auto last = fmt::format("Move {} was column {}", state.ply, state.last->column + 1);
    y = draw_paragraph(canvas, rest(), last, {look.quiet});
  }
  if (view.allowed().abort && view.invite && !state.days && !view.my_turn() && !view.reconnecting)
    y = draw_paragraph(canvas, rest(), "No move? Press x to abort", {look.quiet});
  if (scene.other_games > 0 && !view.my_turn())
    y = draw_paragraph(canvas, rest(), other_games_text(scene.other_games), {look.good});
  y = std::max(y, status_top + 2 + gap);
  if (y >= area.bottom() || (!view.invite && scene.log.empty())) return;
  draw_heading(canvas, rest(), scene.log_scroll > 0 ? "Earlier" : (view.invite ? "Chat" : ""));
  if (state.spectators > 0) {
    write_at_right(canvas, rest(), {fmt::format(" {} watching", state.spectators), {look.quiet}});
  }
  ++y;
  draw_log(canvas, rest(), scene);
}

void draw_header(Canvas& canvas, Rect area, const SessionView& view, TimePoint now) {
  const int half = area.width / 2;
  draw_player(canvas, {area.x, area.y, half, 1}, view, Seat::x, now);
  draw_player(canvas, {area.right() - half, area.y, half, 1}, view, Seat::o, now);
  const StyledText status = statuses(canvas.look(), view, now, true).back();
  const StyledText encryption = encryption_mark(canvas.look(), view);
  const int left = area.width - proto::text_width(encryption.text) - 1;
  if (view.invite && proto::text_width(status.text) <= left) {
    write_at_right(canvas, {area.x, area.y + 1, area.width, 1}, encryption);
    area.width = left;
  }
  canvas.write_centered(area, 1, status.text, status.style);
}

}  // namespace connectn::client
