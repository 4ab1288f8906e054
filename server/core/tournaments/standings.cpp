#include "server/core/tournaments/standings.hpp"

#include <algorithm>

#include "server/core/formats/format.hpp"
#include "server/core/handling/rate_limits.hpp"

namespace connectn::server {
namespace {

using proto::Bounds;

/// Going over so many results costs about as much as reading one move of a record.
constexpr std::int64_t results_per_move = 25;

char letter_for(const competition::Side& side) {
  using namespace proto::cross_letter;
  if (side.attendance == competition::Attendance::walkover) return walkover;
  if (side.attendance == competition::Attendance::missed) return missed;
  return std::array{loss, draw, win}.at(static_cast<std::size_t>(side.half_points));
}

/// A tournament's entrants in the order of their ranks.
class Ranking {
 public:
  Ranking(Context& context, const Tournament& tournament)
      : context_(context),
        tournament_(tournament),
        rank_by_(format_of(tournament).ranks_by(tournament)),
        scores_(competition::standings(format_of(tournament).contenders(tournament),
                                       tournament.results(), rank_by_)),
        places_(tournament.entrants().size()) {
    for (const competition::Score& score : scores_) {
      places_[static_cast<std::size_t>(score.entrant)] = &score;
    }
  }

  proto::Standings message(std::size_t most_players, std::size_t most_games, bool boards) const {
    const TournamentState& state = tournament_.state();
    proto::Standings standings{.tournament = tournament_.code(),
                               .plan = tournament_.plan(),
                               .status = state.head.status,
                               .ends_in = tournament_.time_left(context_.game_time),
                               .complete = format_of(tournament_).is_complete(tournament_),
                               .entrants = static_cast<int>(scores_.size()),
                               .finished = static_cast<int>(tournament_.results().size())};
    if (state.forfeit_at) {
      standings.forfeit_in = std::max(*state.forfeit_at - context_.game_time, Millis::zero());
    }
    // The seeds of the tournaments from before 2.0.0 have more bits than JSON holds.
    if (tournament_.is(proto::TournamentStatus::over) && tournament_.seed() <= Bounds::seed) {
      standings.plan.seed = state.head.seed;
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

  /// `players` are the whole standings' players.
  void add_cross_table(std::vector<proto::Standing>& players) const {
    const std::size_t size = std::min(players.size(), Bounds::cross_table);
    for (std::size_t row = 0; row < size; ++row) players[row].against.resize(size);
    const auto row_of = [&](const competition::Side& side) {
      return static_cast<std::size_t>(places_[static_cast<std::size_t>(side.entrant)] -
                                      scores_.data());
    };
    for (const auto& [starter, other] : tournament_.results()) {
      if (row_of(starter) >= size || row_of(other) >= size) continue;
      players[row_of(starter)].against[row_of(other)] += letter_for(starter);
      players[row_of(other)].against[row_of(starter)] += letter_for(other);
    }
  }

 private:
  proto::Standing line_of(const competition::Score& score) const {
    const Entrant& entrant = tournament_.entrant(score.entrant);
    const competition::History& history = entrant.history;
    const bool has_share = rank_by_ == competition::RankBy::share && score.counted;
    return {
        .rank = score.rank,
        .name = entrant.name.text,
        .points = score.points(),
        .wins = score.wins,
        .draws = score.draws,
        .losses = score.losses,
        .tie_break = score.tie_break,
        .connected = entrant.connection.has_value(),
        .withdrawn = entrant.withdrawn || entrant.removed,
        .registered = entrant.player != nullptr,
        .paused = entrant.paused,
        .removed = entrant.removed,
        .counted = score.counted,
        .finished = history.games(),
        .missed = history.games(competition::Attendance::missed),
        .forfeits = {history.forfeits(ForfeitCause::crash), history.forfeits(ForfeitCause::illegal),
                     history.forfeits(ForfeitCause::silence)},
        .share = has_share ? std::optional(score.share()) : std::nullopt};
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
  competition::RankBy rank_by_;
  std::vector<competition::Score> scores_;
  /// Each entrant's score, by the entrant's number. It is null for an entrant who is not listed.
  std::vector<const competition::Score*> places_;
};

}  // namespace

proto::Standings whole_standings(Context& context, Caller caller, const Tournament& tournament,
                                 bool with_cross_table) {
  const Follower follower = tournament.follower(caller.connection);
  const Ranking ranking(context, tournament);
  const std::size_t all = tournament.entrants().size();
  proto::Standings standings = ranking.message(all, all, follower.wants_boards);
  if (follower.entrant) standings.you = ranking.line_of(*follower.entrant);
  std::int64_t cost = (moves_per_row * std::ssize(tournament.entrants())) +
                      (std::ssize(tournament.results()) / results_per_move);
  if (with_cross_table) {
    ranking.add_cross_table(standings.players);
    for (const proto::Standing& it : standings.players) cost += std::ssize(it.against);
  }
  charge_reading(context, caller, cost);
  return standings;
}

void reply_with_standings(Context& context, Caller caller, const Tournament& tournament,
                          bool with_cross_table) {
  context.reply(caller, whole_standings(context, caller, tournament, with_cross_table));
}

proto::Standings podium_of(Context& context, const Tournament& tournament) {
  return Ranking(context, tournament).message(3, 0, false);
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
