#include "server/core/alerts/alert_wording.hpp"

#include <fmt/format.h>

#include "proto/text/wording.hpp"

namespace connectn::server {
namespace {

std::string outcome_for(const Room& room, Seat seat) {
  const Result& result = *room.game().result();
  const std::string opponent = opponent_name(room, seat);
  if (result.winner)
    return (result.winner == seat ? "You won against " : "You lost to ") + opponent;
  const bool was_played =
      result.reason != EndReason::aborted && result.reason != EndReason::no_show;
  return (was_played ? "You drew with " : "No game with ") + opponent;
}

std::string ending_message(const Context& context, const Room& room, Seat seat) {
  const proto::Record record = proto::make_record(room.game(), context.view_of(room));
  std::string text = fmt::format("{}. {}", outcome_for(room, seat),
                                 proto::reason_text(*record.result, record.players));
  if (const auto& ratings = record.result->ratings) {
    text += fmt::format(" Your rating went from {}.", proto::rating_change_text((*ratings)[seat]));
  }
  return text;
}

}  // namespace

std::string opponent_name(const Room& room, Seat seat) {
  const auto& taken = room.seat_state(other(seat));
  return taken ? taken->owner.name : room.player_for(other(seat))->name.text;
}

std::string settings_text_of(const Room& room) {
  const auto& [shape, clock, rules] = room.game().settings();
  return proto::settings_text(
      shape, clock ? std::optional(proto::ClockState{*clock}) : std::nullopt, rules);
}

std::string alert_title(const Room& room, Seat seat, proto::AlertKind kind) {
  using proto::AlertKind;
  const std::string opponent = opponent_name(room, seat);
  if (kind == AlertKind::challenge) return "Challenge from " + opponent;
  if (kind == AlertKind::your_turn) return "Your turn against " + opponent;
  if (kind == AlertKind::due_soon) return "Time is running out against " + opponent;
  return outcome_for(room, seat);
}

std::string alert_message(const Context& context, const Room& room, Seat seat,
                          proto::AlertKind kind) {
  using proto::AlertKind;
  if (kind == AlertKind::ended) return ending_message(context, room, seat);
  const std::string opponent = opponent_name(room, seat);
  if (kind == AlertKind::challenge) {
    return fmt::format("{} challenges you: {}.", opponent, settings_text_of(room));
  }
  if (!room.is_slow()) return fmt::format("It is your turn against {}.", opponent);
  const std::string left = proto::due_text(room.game().clock().left(seat, context.game_time));
  if (kind == AlertKind::due_soon) {
    return fmt::format("Move within {}, or you lose your game against {}.", left, opponent);
  }
  return fmt::format("It is your turn against {}. Your move is due within {}.", opponent, left);
}

}  // namespace connectn::server
