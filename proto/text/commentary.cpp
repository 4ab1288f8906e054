#include "proto/text/commentary.hpp"

#include <fmt/format.h>

#include "proto/text/board_text.hpp"
#include "proto/text/numbers.hpp"
#include "proto/text/wording.hpp"

namespace connectn::proto {
namespace {

std::string seated_name(const Players& players, Seat seat) {
  const auto& player = players[seat];
  const std::string level = player && player->bot ? fmt::format(", level {}", *player->bot) : "";
  return fmt::format("{} ({}{})", name_of(players, seat), letter(seat), level);
}

/// The same, and whether the name is the player's own.
std::string introduced_name(const Players& players, Seat seat) {
  const auto& player = players[seat];
  if (!player || player->bot || !has_registered_player(players)) return seated_name(players, seat);
  std::string standing = player->registered ? "registered" : "guest";
  if (player->rating) {
    standing +=
        fmt::format(", {}rating {}", player->provisional ? "provisional " : "", *player->rating);
  }
  return fmt::format("{} ({}, {})", player->name, letter(seat), standing);
}

/// What put the last piece there, unless the news has said so.
void tell_of_last_piece(Lines& lines, const std::optional<State>& before, const State& state) {
  const auto owner = state.last ? piece_at(state, *state.last) : std::nullopt;
  const bool taken_back = before && before->game == state.game && before->ply > state.ply;
  if (!owner || taken_back) return;
  if (state.ply > fixed_plies(state)) {
    lines.push_back(move_text(state.players, *owner, *state.last));
  } else if (state.swap != SwapState::taken) {
    lines.push_back(fmt::format("The game starts with {} played.", counted(state.ply, "move")));
  } else if (!before) {
    lines.push_back(swap_text(state.players, *owner));
  }
}

/// What the swap rule means for the move that is due, with a newline; empty if nothing.
std::string swap_rule_text(const State& state, const Reader& reader) {
  const std::string waiting = name_of(state.players, other(*state.turn));
  if (state.swap == SwapState::open) {
    return reader.has_the_turn
               ? fmt::format(
                     "Type swap to take the first piece as yours, and have {} move again. "
                     "Or move as usual.\n",
                     waiting)
               : fmt::format("{} may swap, and take the first piece.\n",
                             name_of(state.players, *state.turn));
  }
  if (state.swap != SwapState::allowed || state.ply > 0 || !reader.has_the_turn) return "";
  return fmt::format("{} may swap, and take your first piece, so choose an even move.\n", waiting);
}

void tell_of_absence(Lines& lines, const std::optional<State>& before, const State& state,
                     std::optional<Seat> viewer) {
  for (const Seat seat : both_seats) {
    const auto& player = state.players[seat];
    if (!player || player->connected || seat == viewer) continue;
    const bool is_new = !before || !before->players[seat];
    if (is_new) lines.push_back(player->name + " is away.");
    const bool was_claimable = !is_new && before->players[seat]->claim_in;
    if (viewer && player->claim_in > Millis::zero() && !was_claimable) {
      lines.push_back(
          fmt::format("You can claim the win in {} s.",
                      std::chrono::ceil<std::chrono::seconds>(*player->claim_in).count()));
    }
  }
}

void tell_of_ending(Lines& lines, const State& state, const Reader& reader) {
  if (!reader.how_to_replay.empty()) lines.push_back(reader.how_to_replay);
  lines.push_back(reason_text(*state.result, state.players));
  const auto& [x, o] = state.players;
  if (state.game > 1 && x && o) {
    lines.push_back(fmt::format("Score: {} {}, {} {}.", x->name, x->wins, o->name, o->wins));
  }
  if (std::string ratings = ratings_text(state); !ratings.empty()) {
    lines.push_back(std::move(ratings));
  }
  lines.push_back(headline(*state.result, state.players));
}

/// Until both have moved no clock runs and nothing can be claimed, so a person who is away or
/// does not move could hold the game up for ever. In a slow game even the first move is due.
bool could_be_held_up(const State& state, const Reader& reader) {
  if (!reader.may_abort || !reader.seat || !state.turn || state.days) return false;
  const auto& opponent = state.players[other(*reader.seat)];
  return opponent && !opponent->bot && (!opponent->connected || state.turn != reader.seat);
}

}  // namespace

std::string as_text(const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

Lines introduction(std::string_view place, const State& state, std::optional<Seat> seat) {
  Lines lines{fmt::format("{}: {}.", place, settings_text(state))};
  if (seat) lines.push_back(fmt::format("You are {}.", introduced_name(state.players, *seat)));
  return lines;
}

Lines commentary(const std::optional<State>& before, const State& state, const Reader& reader) {
  Lines lines = before ? news_between(*before, state, reader.seat) : Lines{};
  if (state.status == Status::waiting) {
    if (!before) {
      lines.push_back(state.opponent ? fmt::format("Waiting for {} to accept.", *state.opponent)
                                     : "Waiting for a second player.");
    }
    return lines;
  }

  const bool begins = !before || before->status == Status::waiting;
  if (begins) {
    lines.push_back(fmt::format("{} plays {}.", introduced_name(state.players, Seat::x),
                                introduced_name(state.players, Seat::o)));
  }
  tell_of_absence(lines, before, state, reader.seat);
  if (state.spectators != (before ? before->spectators : 0) && reader.is_player) {
    lines.push_back(fmt::format("{} watching.", state.spectators));
  }
  if (begins || before->board != state.board || before->game != state.game) {
    tell_of_last_piece(lines, before, state);
    if (reader.wants_board) {
      lines.push_back(reader.drawn_board ? std::string(*reader.drawn_board) : board_text(state));
    }
  }
  const bool has_moved_on = begins || before->revision != state.revision;
  if (has_moved_on && state.result) tell_of_ending(lines, state, reader);
  if (has_moved_on && state.turn) lines.push_back(turn_text(state, reader));
  if (could_be_held_up(state, reader) && (has_moved_on || !could_be_held_up(*before, reader))) {
    lines.emplace_back("If no move comes, type abort to call the game off.");
  }
  if (offer_to(state, reader.seat) && (!before || before->offer != state.offer)) {
    lines.push_back(fmt::format("Type accept or decline, for {}.", offer_text(*state.offer)));
  }
  return lines;
}

std::string turn_text(const State& state, const Reader& reader) {
  const std::string mover = seated_name(state.players, *state.turn);
  std::string text;
  if (state.clock) {
    text = fmt::format("Time left: {} {}, {} {}.\n", name_of(state.players, Seat::x),
                       clock_text(state.clock->left.x), name_of(state.players, Seat::o),
                       clock_text(state.clock->left.o));
  }
  if (state.due_in)
    text += fmt::format("The move is due in {}.\n", move_due_text(state, *state.due_in));
  text += swap_rule_text(state, reader);
  if (!reader.has_the_turn) return text + fmt::format("Waiting for {} to move.", mover);
  return text + fmt::format("Your turn, {}. {}", mover, column_prompt(state.shape));
}

std::string column_prompt(const Shape& shape) {
  return fmt::format("Choose a column from 1 to {}.", shape.cols);
}

std::string chat_text(const Chat& chat) { return fmt::format("{} says: {}", chat.name, chat.text); }

}  // namespace connectn::proto
