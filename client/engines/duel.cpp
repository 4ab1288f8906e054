#include "client/engines/duel.hpp"

#include <algorithm>

#include "client/engines/program_engine.hpp"
#include "common/competition/random_opening.hpp"
#include "common/engine/search/seeded_random.hpp"

namespace connectn::client {

Duel::Duel(EventLoop& loop, DuelSettings settings, Listener listener)
    : settings_(std::move(settings)),
      listener_(std::move(listener)),
      jobs_(static_cast<std::size_t>(std::min(settings_.jobs, settings_.games))) {
  for (Job& job : jobs_) {
    for (const Seat seat : both_seats) {
      job.engines[seat] = make_engine(loop, settings_.engines[seat]);
      job.engines[seat]->on_warning = std::bind_front(listener_.warning, seat);
    }
    start_game(job);
  }
}

void Duel::start_game(Job& job) {
  if (games_started_ == settings_.games) return;
  const int index = games_started_++;
  job.seed = engine::split_mix(settings_.seed) + static_cast<std::uint64_t>(index / 2);
  const auto opening =
      competition::random_opening(settings_.shape, settings_.opening_plies, job.seed);
  job.game = {index + 1, index % 2 == 0 ? Seat::x : Seat::o, static_cast<int>(opening.size())};
  job.board = replay_moves(settings_.shape, Seat::x, opening).value();
  for (const Seat seat : both_seats) job.engines[seat]->new_game();
  ask_for_move(job);
}

void Duel::ask_for_move(Job& job) {
  const Seat seat = seat_to_move(job.board, job.game.first);
  // On the board, whoever moves first has the X pieces, as in every written position.
  Turn turn{.board = job.board,
            .seat = seat_to_move(job.board),
            .time = settings_.engines[seat].move_time,
            .seed = job.seed};
  job.engines[seat]->think(std::move(turn), [this, &job, seat](const Engine::Reply& reply) {
    if (!reply) {
      job.game.forfeit = reply.error();
      return end_game(job, other(seat));
    }
    job.board.drop(reply->column.value(), seat_to_move(job.board)).value();
    if (job.board.winner()) return end_game(job, seat);
    if (job.board.full()) return end_game(job, std::nullopt);
    ask_for_move(job);
  });
}

void Duel::end_game(Job& job, std::optional<Seat> winner) {
  job.game.moves = job.board.moves();
  job.game.winner = winner;
  if (winner) {
    ++(*winner == Seat::x ? score_.wins : score_.losses);
  } else {
    ++score_.draws;
  }
  listener_.game_ended(games_[job.game.number] = job.game);
  start_game(job);
}

}  // namespace connectn::client
