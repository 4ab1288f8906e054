#include "client/tui/pictures/waiting_picture.hpp"

#include <algorithm>
#include <vector>

#include "client/address/server_identity.hpp"
#include "client/ladder/alert_text.hpp"
#include "client/tui/drawing/big_letters.hpp"
#include "client/tui/drawing/qr_code.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

constexpr int narrowest_summary = 38;
constexpr int widest_summary = 70;

int height_of(const std::vector<StyledText>& paragraphs, int width) {
  std::size_t lines = 0;
  for (const StyledText& it : paragraphs) lines += proto::wrapped(it.text, width).size();
  return static_cast<int>(lines);
}

int draw_paragraphs(Canvas& canvas, Rect area, const std::vector<StyledText>& paragraphs) {
  int y = area.y;
  for (const auto& [text, style] : paragraphs)
    y = draw_paragraph(canvas, {area.x, y, area.width, area.bottom() - y}, text, style, true);
  return y;
}

/// Each has a line to itself with nothing beside it, so that a triple click copies it.
std::vector<StyledText> invite_lines(const Look& look, const SessionView& view) {
  if (!view.seat) return {};
  const Style strong{.foreground = look.discs.o.text, .bold = true};
  std::vector<StyledText> lines{
      {view.is_public ? "Anyone in the lobby can join. Or send this to a friend:"
                      : "Send this line to a friend:"},
      {view.invitation.command, strong}};
  if (view.invitation.link.empty()) return lines;
  lines.push_back({"Or this link, for any browser:"});
  lines.push_back({view.invitation.link, strong});
  return lines;
}

std::vector<StyledText> invite_caveats(const Look& look, const SessionView& view) {
  const Invitation& it = view.invitation;
  std::vector<StyledText> caveats;
  if (!view.seat) return caveats;
  if (view.state->days) caveats.push_back({"You can quit: the room waits without you."});
  if (!it.caveat.empty()) caveats.push_back({it.caveat, {look.quiet}});
  if (!it.link_caveat.empty() && it.link_caveat != it.caveat)
    caveats.push_back({it.link_caveat, {look.quiet}});
  return caveats;
}

/// The room's code is as large as the text around it allows.
void draw_room_summary(Canvas& canvas, Rect area, const SessionView& view) {
  const Look& look = canvas.look();
  const proto::State& state = *view.state;
  std::vector<StyledText> title{
      {"Waiting for " + state.opponent.value_or("a second player"), {.bold = true}},
      {proto::name_of(state.players, Seat::x) + " · " + proto::settings_text(state), {look.quiet}}};
  if (view.invite) {
    const proto::Server& server = view.invite->server;
    title.push_back({encryption_sentence(server), {server.is_encrypted() ? look.quiet : look.bad}});
  }
  const auto caveats = invite_caveats(look, view);
  const int spare = area.height - height_of(title, area.width) - height_of(caveats, area.width);
  const int scale = big_text_scale(state.room, {area.width, spare - 2}, look);
  const Size code = scale > 0 ? big_text_size(state.room, scale) : Size{};
  const int between = scale > 0 ? code.height + 2 : std::clamp(spare, 0, 1);
  const auto from = [&](int y) { return Rect{area.x, y, area.width, area.bottom() - y}; };
  const int y = draw_paragraphs(canvas, from(area.y + std::max(0, spare - between) / 2), title);
  if (scale > 0) {
    draw_big_text(canvas, {area.x + (area.width - code.width) / 2, y + 1}, state.room, scale,
                  look.accent);
  }
  draw_paragraphs(canvas, from(y + between), caveats);
}

}  // namespace

void draw_waiting(Canvas& canvas, const SessionView& view, const GameScene& scene) {
  const Size window = canvas.size();
  const auto invites = invite_lines(canvas.look(), view);
  const int invites_height = height_of(invites, window.width);
  const int status_lines = std::max(1, status_height(window, scene.status));
  const int room = std::max(1, window.height - 2 - status_lines - invites_height);
  const auto qr_code = QrPicture::fit(view.seat ? view.invitation.link : "",
                                      {window.width - narrowest_summary - 4, room}, canvas.look());
  const Size qr = qr_code ? qr_code->size() : Size{};
  const int beside = qr_code ? qr.width + 2 : 0;
  const int width = std::min(window.width - 2 - beside, widest_summary);
  const int height = std::min(room, std::max(qr.height, 14));
  const Rect summary{(window.width - width - beside) / 2, (room - height) / 2, width, height};
  draw_room_summary(canvas, summary, view);
  if (qr_code) {
    qr_code->draw(canvas, {summary.right() + 2, summary.y + (height - qr.height) / 2},
                  scene.light_terminal);
  }
  const Rect below{0, summary.bottom() + 1, window.width, invites_height};
  canvas.fill(below, {.background = canvas.look().panel});
  draw_paragraphs(canvas, below, invites);
}

void draw_own_challenge(Canvas& canvas, const SessionView& view, const GameScene& scene,
                        TimePoint now) {
  const Look& look = canvas.look();
  const std::string& opponent = *view.state->opponent;
  const proto::Server& server = view.invite->server;
  const StyledText blank{"\u00A0"};
  std::vector<StyledText> lines{
      {"You have challenged " + opponent, {.foreground = look.accent, .bold = true}},
      {proto::settings_text(*view.state), {look.quiet}},
      {encryption_sentence(server), {server.is_encrypted() ? look.quiet : look.bad}},
      blank,
      {challenge_waits_text(view, now)},
      blank,
      {opponent + " finds it in My games, or accepts with:", {look.quiet}},
      {view.invitation.command, {.foreground = look.discs.o.text, .bold = true}}};
  if (scene.other_games > 0) {
    lines.insert(lines.end(), {blank, {other_games_text(scene.other_games), {look.good}}});
  }
  const int width = canvas.size().width - 2;
  draw_paragraphs(canvas, middle_area(canvas, {width, height_of(lines, width)}), lines);
}

void draw_qr_code_alone(Canvas& canvas, const std::string& link, bool light_terminal) {
  const Size room{canvas.size().width, canvas.size().height - 1};
  std::vector<KeyHint> keys{back_hint};
  if (const auto qr_code = QrPicture::fit(link, room, canvas.look())) {
    const Size size = qr_code->size();
    qr_code->draw(canvas, {(room.width - size.width) / 2, (room.height - size.height) / 2},
                  light_terminal);
    if (!canvas.look().has_color()) keys.push_back(letter_hint("i", "invert"));
  } else {
    draw_paragraphs(canvas, {0, room.height / 2 - 1, room.width, 5},
                    {{"The QR code needs a larger window. It stands for:"}, {link}});
  }
  draw_key_line(canvas, keys);
}

void draw_handover(Canvas& canvas, const HandoverOffer& offer, const GameScene& scene) {
  const Look& look = canvas.look();
  const Size window = canvas.size();
  const Invitation& invitation = offer.invitation;
  const Style strong{.foreground = look.discs.o.text, .bold = true};
  std::vector<StyledText> ways{{invitation.command, strong}};
  std::vector<KeyHint> keys{letter_hint("c", "copy the command")};
  if (!invitation.link.empty()) {
    ways.push_back({invitation.link, strong});
    keys.push_back(letter_hint("w", "copy the link"));
  }
  const int ways_height = height_of(ways, window.width);
  const int room = std::max(1, window.height - 2 - ways_height);
  const auto qr_code =
      QrPicture::fit(invitation.link, {window.width - narrowest_summary - 4, room}, look);
  const Size qr = qr_code ? qr_code->size() : Size{};
  const int beside = qr_code ? qr.width + 2 : 0;
  const int width = std::min(window.width - 2 - beside, widest_summary);
  const std::vector<StyledText> words{
      {"Move to another device", {.bold = true}}, {offer.terms()}, {offer.caveats(), {look.quiet}}};
  const int top = std::max(0, (room - height_of(words, width)) / 2);
  const Rect summary{(window.width - width - beside) / 2, top, width, room - top};
  draw_paragraphs(canvas, summary, words);
  if (qr_code) {
    qr_code->draw(canvas, {summary.right() + 2, (room - qr.height) / 2}, scene.light_terminal);
    if (!look.has_color()) keys.push_back(letter_hint("i", "invert"));
  }
  const Rect below{0, room, window.width, ways_height};
  canvas.fill(below, {.background = look.panel});
  draw_paragraphs(canvas, below, ways);
  keys.push_back(back_hint);
  draw_key_line(canvas, keys);
  draw_status(canvas, scene.status);
}

}  // namespace connectn::client
