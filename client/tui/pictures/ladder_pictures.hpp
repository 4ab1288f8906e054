#pragma once

#include <cstdint>

#include "client/ladder/phone.hpp"
#include "client/players/game_list.hpp"
#include "client/tui/drawing/canvas.hpp"

namespace connectn::client {

/// In the order of the picture's list.
enum class ChallengeAnswer : std::uint8_t { accept, reject, block };
inline constexpr int challenge_answer_count = 3;

/// A challenge to the user, with the answers to choose from.
void draw_challenge(Canvas& canvas, const GameSummary& challenge, ChallengeAnswer chosen);

struct PhoneScene {
  /// Empty until the server has answered.
  PhoneSetup setup;
  /// The QR code has the screen to itself.
  bool shows_qr_code = false;
  bool light_terminal = false;
};

/// What to do on the phone, with the topic's QR code beside it if that fits.
void draw_phone(Canvas& canvas, const PhoneScene& scene);

}  // namespace connectn::client
