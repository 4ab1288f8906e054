#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "common/engine/opponent/opponent.hpp"
#include "common/game/board.hpp"

namespace connectn::test {

/// Ends a search when it has asked this often, which is about as many milliseconds, but the same
/// on every machine and every run.
inline engine::ShouldStop stop_after(int polls) {
  return [polls]() mutable { return --polls <= 0; };
}

using Player = std::function<int(const Board&, Seat)>;

/// Plays a game to its end and returns the final board.
inline Board play_out(Board board, Seat to_move, const PerSeat<Player>& players) {
  for (; !board.winner() && !board.full(); to_move = other(to_move)) {
    board.drop(players[to_move](board, to_move), to_move).value();
  }
  return board;
}

/// How one player did against another.
struct MatchResult {
  int wins = 0;
  int draws = 0;
  int losses = 0;

  void add(std::optional<Seat> winner, Seat own_seat) {
    if (!winner) {
      ++draws;
    } else {
      ++(*winner == own_seat ? wins : losses);
    }
  }

  double percent() const { return 100 * (wins + draws / 2.0) / (wins + draws + losses); }
};

/// The levels take turns to start. Each move gets `polls`, and level 5's three times as many,
/// as their think times have it.
inline MatchResult play_match(Shape shape, int level, int games, int polls) {
  engine::Opponent opponent;
  MatchResult result;
  for (int game = 0; game < games; ++game) {
    const Player player = [&](const Board& board, Seat seat) {
      const int own_level = seat == Seat::x ? level : level - 1;
      return opponent.choose(board, seat, own_level, static_cast<std::uint64_t>(game),
                             stop_after(own_level == engine::strongest_level ? 3 * polls : polls));
    };
    const Seat first = game % 2 == 0 ? Seat::x : Seat::o;
    result.add(play_out(Board(shape), first, {player, player}).winner(), Seat::x);
  }
  return result;
}

}  // namespace connectn::test
