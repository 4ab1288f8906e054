#include "server/core/results/ratings.hpp"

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

proto::RatedPlayer rated_player(const StoredPlayer& player, WallTime now) {
  return {.name = player.name.text,
          .rating = player.rating.rounded(),
          .provisional = player.is_provisional(now),
          .wins = player.wins,
          .draws = player.draws,
          .losses = player.losses};
}

}  // namespace connectn::server
