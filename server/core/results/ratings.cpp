#include "server/core/results/ratings.hpp"

#include <algorithm>

namespace connectn::server {

proto::RatingChanges rate_game(Context& context, const Room& room) {
  const auto winner = room.game().result()->winner;
  const PerSeat<competition::Rating> before{
      room.seat_state(Seat::x)->player->rating_at(context.wall_time),
      room.seat_state(Seat::o)->player->rating_at(context.wall_time)};
  proto::RatingChanges changes;
  for (const Seat seat : both_seats) {
    StoredPlayer& player = context.world.roster().edit(room.seat_state(seat)->player->id);
    double score = 0.5;
    if (!winner) {
      ++player.draws;
    } else if (winner == seat) {
      ++player.wins;
      score = 1;
    } else {
      ++player.losses;
      score = 0;
    }
    player.rating = competition::after_game(before[seat], {before[other(seat)], score});
    player.rated_at = context.wall_time;
    context.effects.changes.players.push_back(player);
    changes[seat] = {before[seat].rounded(), player.rating.rounded()};
  }
  return changes;
}

Refund refund_for(const StoredGame& game, Seat seat) {
  const auto [before, after] = (*game.end.ratings)[seat];
  const auto winner = game.result->winner;
  return {.player = *game.players[seat].id,
          .rating = after - before,
          .wins = winner == seat ? 1 : 0,
          .draws = winner ? 0 : 1,
          .losses = winner == other(seat) ? 1 : 0};
}

void apply_refund(Context& context, const Refund& refund) {
  StoredPlayer& player = context.world.roster().edit(refund.player);
  player.rating.value =
      std::max(player.rating.value - refund.rating, competition::Rating::least_value);
  player.wins -= refund.wins;
  player.draws -= refund.draws;
  player.losses -= refund.losses;
  // The certainty that one game added cannot be told apart from that of the others, unless there
  // are none.
  if (player.rated_games() == 0) player.start_afresh();
  context.effects.changes.players.push_back(player);
}

}  // namespace connectn::server
