#include "client/tui/pictures/ladder_pictures.hpp"

#include <fmt/format.h>

#include <array>

#include "client/players/player_lists.hpp"
#include "client/tui/drawing/qr_code.hpp"
#include "client/tui/drawing/widgets.hpp"
#include "client/tui/pictures/list_pictures.hpp"
#include "client/tui/pictures/waiting_picture.hpp"

namespace connectn::client {

void draw_challenge(Canvas& canvas, const GameSummary& challenge, ChallengeAnswer chosen) {
  constexpr std::array<std::string_view, challenge_answer_count> answers{
      "Accept", "Turn it down", "Turn it down, and block later ones"};
  const Look& look = canvas.look();
  const Rect area = middle_area(canvas, {60, 9});
  const Rect list{area.x, area.bottom() - challenge_answer_count, area.width,
                  challenge_answer_count};
  const auto from = [&](int y) { return Rect{area.x, y, area.width, list.y - y}; };
  int y = draw_paragraph(canvas, from(area.y), opponent_text(challenge) + " challenges you",
                         {.foreground = look.accent, .bold = true});
  draw_heading(canvas, from(y++), "");
  y = draw_paragraph(canvas, from(y), settings_text(challenge), {});
  draw_paragraph(canvas, from(y), fmt::format("It {}.", time_text(challenge)), {look.quiet});
  draw_list(canvas, list, challenge_answer_count, std::to_underlying(chosen),
            [&](int index, Rect line) {
              canvas.write({line.x, line.y}, answers[static_cast<std::size_t>(index)],
                           {.bold = index == std::to_underlying(chosen)});
            });
  draw_key_line(canvas, {choose_hint, enter_hint("answer"), back_hint});
}

void draw_phone(Canvas& canvas, const PhoneScene& scene) {
  constexpr std::string_view title = "Your phone";
  // A topic has 41 characters, and should stay on one line.
  constexpr int narrowest_text = 41;
  const auto& [instructions, url] = scene.setup;
  if (scene.shows_qr_code) return draw_qr_code_alone(canvas, url, scene.light_terminal);
  const Size window = canvas.size();
  const auto qr_code =
      QrPicture::fit(url, {window.width - narrowest_text - 2, window.height - 2}, canvas.look());
  std::vector<KeyHint> keys{back_hint};
  if (qr_code) {
    const Size size = qr_code->size();
    const Rect area = middle_area(canvas, {size.width + 62, std::max(size.height, 20)});
    draw_titled_text(canvas, {area.x, area.y, area.width - size.width, area.height}, title,
                     instructions);
    // The URL has a whole line, so that it can be copied.
    draw_status(canvas, {url});
    qr_code->draw(canvas, {area.right() - size.width, area.y}, scene.light_terminal);
    if (!canvas.look().has_color()) keys.insert(keys.begin(), letter_hint("i", "invert"));
  } else {
    draw_message(canvas, title, scene.setup.text());
    if (!url.empty()) keys.insert(keys.begin(), letter_hint("s", "QR code"));
  }
  draw_key_line(canvas, keys);
}

}  // namespace connectn::client
