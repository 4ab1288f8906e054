#include "client/plain/commentary.hpp"

#include <fmt/format.h>

#include "client/plain/printouts.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::client {
namespace {

using Lines = std::vector<std::string>;

std::string seated_name(const proto::Players& players, Seat seat) {
  const auto& player = players[seat];
  const std::string level = player && player->bot ? fmt::format(", level {}", *player->bot) : "";
  return fmt::format("{} ({}{})", proto::name_of(players, seat), letter(seat), level);
}

void introduce(Lines& lines, const SessionView& view) {
  const proto::State& state = *view.state;
  const std::string place = view.invite ? "Room " + state.room : "Local game";
  lines.push_back(fmt::format("{}: {}.", place, proto::settings_text(state.shape, state.clock)));
  if (view.seat)
    lines.push_back(fmt::format("You are {}.", seated_name(state.players, *view.seat)));
  if (!view.is_player()) lines.emplace_back("You are watching.");
  if (!view.is(Status::waiting)) return;
  if (view.seat) {
    if (view.is_public) lines.emplace_back("Anyone in the lobby can join.");
    lines.emplace_back("Send this line to a friend:");
    lines.push_back("    " + view.invitation.command);
    if (!view.invitation.caveat.empty()) lines.push_back(view.invitation.caveat);
  }
  lines.emplace_back("Waiting for a second player.");
}

void tell_of_absence(Lines& lines, const std::optional<proto::State>& before,
                     const SessionView& view) {
  for (const Seat seat : both_seats) {
    const auto& player = view.state->players[seat];
    if (!player || player->connected || seat == view.seat) continue;
    const bool is_new = !before || !before->players[seat];
    if (is_new) lines.push_back(player->name + " is away.");
    const bool was_claimable = !is_new && before->players[seat]->claim_in;
    if (view.seat && player->claim_in > Millis::zero() && !was_claimable) {
      lines.push_back(
          fmt::format("You can claim the win in {} s.",
                      std::chrono::ceil<std::chrono::seconds>(*player->claim_in).count()));
    }
  }
}

void tell_of_ending(Lines& lines, const proto::State& state) {
  lines.push_back(proto::reason_text(*state.result, state.players));
  const auto& [x, o] = state.players;
  if (state.game > 1 && x && o) {
    lines.push_back(fmt::format("Score: {} {}, {} {}.", x->name, x->wins, o->name, o->wins));
  }
  lines.push_back(proto::headline(*state.result, state.players));
}

}  // namespace

std::vector<std::string> commentary(const std::optional<proto::State>& before,
                                    const SessionView& view) {
  const proto::State& state = *view.state;
  Lines lines;
  if (before) {
    lines = proto::news_between(*before, state, view.seat);
  } else {
    introduce(lines, view);
  }
  if (view.is(Status::waiting)) return lines;

  const bool begins = !before || before->status == Status::waiting;
  if (begins) {
    lines.push_back(fmt::format("{} plays {}.", seated_name(state.players, Seat::x),
                                seated_name(state.players, Seat::o)));
  }
  tell_of_absence(lines, before, view);
  if (state.spectators != (before ? before->spectators : 0) && view.is_player()) {
    lines.push_back(fmt::format("{} watching.", state.spectators));
  }
  if (begins || before->board != state.board || before->game != state.game) {
    const auto mover = state.last ? proto::piece_at(state, *state.last) : std::nullopt;
    const bool taken_back = before && before->game == state.game && before->ply > state.ply;
    if (mover && !taken_back) lines.push_back(proto::move_text(state.players, *mover, *state.last));
    lines.push_back(board_text(state));
  }
  if (begins || before->revision != state.revision) {
    if (state.result) tell_of_ending(lines, state);
    if (state.turn) lines.push_back(turn_text(view));
  }
  if (view.offer_to_me() && (!before || before->offer != state.offer)) {
    lines.push_back(
        fmt::format("Type accept or decline, for {}.", proto::offer_text(*state.offer)));
  }
  return lines;
}

std::string turn_text(const SessionView& view) {
  const proto::State& state = *view.state;
  const std::string mover = seated_name(state.players, *state.turn);
  std::string text;
  if (state.clock) {
    text =
        fmt::format("Time left: {} {}, {} {}.\n", proto::name_of(state.players, Seat::x),
                    proto::clock_text(state.clock->left.x), proto::name_of(state.players, Seat::o),
                    proto::clock_text(state.clock->left.o));
  }
  if (!view.my_turn()) return text + fmt::format("Waiting for {} to move.", mover);
  return text +
         fmt::format("Your turn, {}. Choose a column from 1 to {}.", mover, state.shape.cols);
}

}  // namespace connectn::client
