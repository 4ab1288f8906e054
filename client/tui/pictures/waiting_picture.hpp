#pragma once

#include "client/game/game_session.hpp"
#include "client/tui/pictures/game_scene.hpp"

namespace connectn::client {

/// A room that waits for its second player, and the ways to invite one.
void draw_waiting(Canvas& canvas, const SessionView& view, const GameScene& scene);

/// The viewer's own challenge, which the other player has yet to answer.
void draw_own_challenge(Canvas& canvas, const SessionView& view, const GameScene& scene,
                        TimePoint now);

/// Nothing but the QR code of a link, with a key line of its own.
void draw_qr_code_alone(Canvas& canvas, const std::string& link, bool light_terminal);

/// The command, the link and its QR code with which another device takes the seat.
void draw_handover(Canvas& canvas, const HandoverOffer& offer, const GameScene& scene);

}  // namespace connectn::client
