#include "proto/text/wording.hpp"

#include <fmt/format.h>

#include "proto/text/numbers.hpp"

namespace connectn::proto {
namespace {

void tell_of_presence(std::vector<std::string>& news, const State& before, const State& after,
                      Seat seat) {
  const auto& was = before.players[seat];
  const auto& is = after.players[seat];
  if (!is) return;
  if (!was) {
    news.push_back(is->name + " joined.");
  } else if (was->connected != is->connected) {
    const char* gone = after.status == Status::over ? " left." : " is away.";
    news.push_back(is->name + (is->connected ? " is back." : gone));
  }
}

void tell_of_offers(std::vector<std::string>& news, const State& before, const State& after,
                    std::optional<Seat> viewer) {
  if (before.offer == after.offer) return;
  const auto subject = [&](Seat seat) {
    return seat == viewer ? "You" : name_of(after.players, seat);
  };
  if (after.offer) {
    const bool is_takeback = after.offer->what == OfferKind::takeback;
    news.push_back(fmt::format("{} {} {}.", subject(after.offer->by),
                               is_takeback ? "asked for" : "offered", offer_text(*after.offer)));
  } else if (before.revision == after.revision) {
    const auto& maker = after.players[before.offer->by];
    news.push_back(maker && maker->connected
                       ? fmt::format("{} declined {}.", subject(other(before.offer->by)),
                                     offer_text(*before.offer))
                       : fmt::format("The offer of {} is withdrawn.", offer_text(*before.offer)));
  }
}

}  // namespace

std::string name_of(const Players& players, Seat seat) {
  if (players[seat]) return players[seat]->name;
  return seat == Seat::x ? "Player 1" : "Player 2";
}

std::string players_text(const Players& players) {
  return name_of(players, Seat::x) + (players.o ? " vs " + players.o->name : "");
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string settings_text(const Shape& shape, const std::optional<ClockState>& clock) {
  return fmt::format("{}x{}, {} in a row{}", shape.rows, shape.cols, shape.n,
                     clock ? ", " + time_control_text(clock->control) : "");
}

std::string offer_text(const StandingOffer& offer) {
  if (!offer.what) return "something that this version does not know";
  return fmt::format("a {}", word_for(*offer.what));
}

std::string headline(const Ending& ending, const Players& players) {
  if (ending.reason == EndReason::aborted) return "Game aborted.";
  return ending.winner ? name_of(players, *ending.winner) + " won!" : "Tie game!";
}

std::string reason_text(const Ending& ending, const Players& players) {
  const Seat winner = ending.winner.value_or(Seat::x);
  const std::string loser = name_of(players, other(winner));
  if (!ending.reason) return "The game is over.";
  switch (*ending.reason) {
    case EndReason::line: return name_of(players, winner) + " made a line.";
    case EndReason::full: return "The board is full.";
    case EndReason::resigned: return loser + " resigned.";
    case EndReason::agreed: return "The players agreed to a draw.";
    case EndReason::timeout: return loser + " ran out of time.";
    case EndReason::abandoned: return loser + " left the game.";
    case EndReason::aborted: return "It was called off before both had moved.";
  }
  std::unreachable();
}

std::string move_text(const Players& players, Seat seat, Cell cell) {
  return fmt::format("{} ({}) played column {}, row {}.", name_of(players, seat), letter(seat),
                     cell.column + 1, cell.row + 1);
}

std::optional<Seat> piece_at(const State& state, Cell cell) {
  const auto& row = state.board[static_cast<std::size_t>(state.shape.rows - 1 - cell.row)];
  const char piece = row[static_cast<std::size_t>(cell.column)];
  if (piece == Board::empty_cell) return std::nullopt;
  return piece == letter(Seat::x) ? Seat::x : Seat::o;
}

std::optional<OfferKind> offer_to(const State& state, std::optional<Seat> seat) {
  if (!state.offer || !seat || state.offer->by == seat) return std::nullopt;
  return state.offer->what;
}

bool is_past_first_moves(const State& state) { return state.ply >= 2; }

std::string absence_warning(const State& state, Seat seat) {
  if (state.status != Status::playing || !is_past_first_moves(state)) return "";
  const auto& opponent = state.players[other(seat)];
  if (opponent && opponent->bot) return state.clock ? "The clock runs on." : "";
  return fmt::format("{}{} can claim the game if you stay away.",
                     state.clock ? "The clock runs on, and " : "",
                     name_of(state.players, other(seat)));
}

bool is_next_move(const State& before, const State& after) {
  return after.game == before.game && after.ply == before.ply + 1 && after.last &&
         piece_at(after, *after.last);
}

std::vector<std::string> news_between(const State& before, const State& after,
                                      std::optional<Seat> viewer) {
  std::vector<std::string> news;
  for (const Seat seat : both_seats) {
    if (seat != viewer) tell_of_presence(news, before, after, seat);
  }
  if (after.game != before.game) {
    news.push_back(fmt::format("Game {} begins.", after.game));
  } else if (after.ply < before.ply) {
    news.push_back(counted(before.ply - after.ply, "move") + " taken back.");
  }
  tell_of_offers(news, before, after, viewer);
  return news;
}

}  // namespace connectn::proto
