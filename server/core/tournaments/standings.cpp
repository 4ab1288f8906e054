#include "server/core/tournaments/standings.hpp"

#include <algorithm>

#include "server/core/handling/rate_limits.hpp"

namespace connectn::server {
namespace {

using proto::Bounds;

/// Going over so many results costs about as much as reading one move of a record.
constexpr std::int64_t results_per_move = 25;

/// A tournament's entrants in the order of their ranks.
class Ranking {
 public:
  Ranking(Context& context, const Tournament& tournament)
      : context_(context), tournament_(tournament), places_(tournament.entrants().size()) {
    std::vector<int> listed;
    for (const Entrant& entrant : tournament.entrants()) {
      if (entrant.is_listed()) listed.push_back(entrant.number);
    }
    scores_ = competition::standings(listed, tournament.results());
    for (const competition::Score& score : scores_) {
      places_[static_cast<std::size_t>(score.entrant)] = &score;
    }
  }

  proto::Standings message(std::size_t most_players, std::size_t most_games, bool boards) const {
    const TournamentState& state = tournament_.state();
    proto::Standings standings{.tournament = tournament_.code(),
                               .plan = tournament_.plan(),
                               .status = state.head.status,
                               .entrants = static_cast<int>(scores_.size()),
                               .finished = static_cast<int>(tournament_.results().size())};
    if (state.ends_at && tournament_.is(proto::TournamentStatus::running)) {
      standings.ends_in = std::max(*state.ends_at - context_.game_time, Millis::zero());
    }
    for (const competition::Score& score : scores_) {
      if (standings.players.size() < most_players) standings.players.push_back(line_of(score));
      const Entrant& entrant = tournament_.entrant(score.entrant);
      if (standings.playing.size() < most_games && entrant.is_playing() &&
          entrant.seat == Seat::x) {
        standings.playing.push_back(game_in(*context_.world.find(entrant.room), boards));
      }
    }
    return standings;
  }

  /// An entrant who withdrew before any game is ranked after all the others.
  proto::Standing line_of(int entrant) const {
    const competition::Score* score = places_[static_cast<std::size_t>(entrant)];
    if (score != nullptr) return line_of(*score);
    return line_of({.entrant = entrant, .rank = static_cast<int>(scores_.size()) + 1});
  }

 private:
  proto::Standing line_of(const competition::Score& score) const {
    const Entrant& entrant = tournament_.entrant(score.entrant);
    return {.rank = score.rank,
            .name = entrant.name.text,
            .points = score.points(),
            .wins = score.wins,
            .draws = score.draws,
            .losses = score.losses,
            .tie_break = score.tie_break,
            .connected = entrant.connection.has_value(),
            .withdrawn = entrant.withdrawn,
            .registered = entrant.player != nullptr};
  }

  proto::ListedRoom game_in(const Room& room, bool with_board) const {
    const Game& game = room.game();
    auto listed = proto::make_listed_room(game, context_.view_of(room), context_.game_time);
    listed.turn = game.turn();
    if (with_board && listed.shape.cells() <= Bounds::listed_board_cells) {
      listed.board = proto::rows_of(game.board());
      listed.last = game.board().last();
    }
    return listed;
  }

  Context& context_;
  const Tournament& tournament_;
  std::vector<competition::Score> scores_;
  /// Each entrant's score, by the entrant's number. It is null for an entrant who is not listed.
  std::vector<const competition::Score*> places_;
};

}  // namespace

void reply_with_standings(Context& context, Caller caller, const Tournament& tournament) {
  const Follower follower = tournament.follower(caller.connection);
  const Ranking ranking(context, tournament);
  const std::size_t all = tournament.entrants().size();
  proto::Standings standings = ranking.message(all, all, follower.wants_boards);
  if (follower.entrant) standings.you = ranking.line_of(*follower.entrant);
  charge_reading(context, caller,
                 (moves_per_row * std::ssize(tournament.entrants())) +
                     (std::ssize(tournament.results()) / results_per_move));
  context.reply(caller, std::move(standings));
}

void send_standings(Context& context, Tournament& tournament) {
  TournamentState& state = context.world.tournaments().edit(tournament);
  const bool changed = std::exchange(state.standings_changed, false);
  state.next_standings = context.game_time + context.limits.standings_interval;
  if (tournament.followers().empty()) return;

  const Ranking ranking(context, tournament);
  Effects& effects = context.effects;
  std::array<std::optional<Line>, 2> shared;
  for (const auto& [connection, follower] : tournament.followers()) {
    if (!changed && !follower.wants_boards) continue;
    auto& line = shared[follower.wants_boards ? 1 : 0];
    if (!line) {
      line = effects.encode(
          ranking.message(Bounds::top_standings, Bounds::top_games, follower.wants_boards));
    }
    effects.event(connection, follower.entrant
                                  ? effects.with_you(*line, ranking.line_of(*follower.entrant))
                                  : *line);
  }
}

}  // namespace connectn::server
