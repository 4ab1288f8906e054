#include "client/training/own_mistakes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/players/player_lists.hpp"
#include "client/review/positions.hpp"
#include "client/training/game_mistakes.hpp"

namespace connectn::client {
namespace {

constexpr Millis wait_for_servers{3'000};

/// In a game of two at one keyboard there is no `side`, and the mistakes of both count.
std::deque<Exercise> mistakes_in(const proto::Record& game, std::optional<Seat> side,
                                 const std::string& title, std::atomic<int>& percent_done,
                                 const engine::ShouldStop& stop) {
  engine::Reviewer reviewer(game_to_review(game));
  const int positions = reviewer.positions_left();
  while (!reviewer.finished() && !stop()) {
    percent_done = 100 * (positions - reviewer.positions_left()) / positions;
    reviewer.learn(reviewer.next_search().run(stop).evaluations);
  }
  std::deque<Exercise> mistakes;
  const engine::Review review = reviewer.review();
  for (const engine::TurningPoint& point : review.turning_points) {
    if (point.seat == side.value_or(point.seat))
      mistakes.push_back(exercise_at(game, point, title));
  }
  return mistakes;
}

std::deque<Exercise> puzzles_among(std::deque<Exercise> mistakes, const engine::ShouldStop& stop) {
  std::deque<Exercise> puzzles;
  for (Exercise& mistake : mistakes) {
    const Board board = replay_moves(mistake.shape, Seat::x, mistake.moves).value();
    const auto found = puzzle::puzzle_in(board, stop);
    if (!found) continue;
    mistake.goal = *found;
    puzzles.push_back(std::move(mistake));
  }
  return puzzles;
}

}  // namespace

OwnMistakes::OwnMistakes(const Services& services, const RetryMistakes& wanted)
    : services_(services),
      only_puzzles_(wanted.only_puzzles),
      list_(services, {.limit = most_games, .ca_file = wanted.ca_file}),
      patience_(services.scheduler.after(wait_for_servers, [this] { patience_.reset(); })),
      reviewing_(services.scheduler) {}

std::optional<NextExercise> OwnMistakes::take_next() {
  report_servers();
  if (fetch_ && fetch_->answer()) take_fetched_game();
  if (!found_.empty()) {
    has_found_any_ = true;
    Exercise exercise = std::move(found_.front());
    found_.pop_front();
    if (const auto game = found_.empty() ? next_game() : std::nullopt) begin_game(*game);
    return exercise;
  }
  if (fetch_ || reviewing_.busy() || (patience_ && !list_.is_complete())) return std::nullopt;
  if (const auto game = next_game()) {
    begin_game(*game);
  } else if (list_.is_complete()) {
    return std::unexpected(ending());
  }
  return std::nullopt;
}

std::string OwnMistakes::waiting_text() const {
  if (!fetch_ && !reviewing_.busy()) return "Looking for your games...";
  return fmt::format("Reviewing {}...", place_text(games_begun_.back()));
}

void OwnMistakes::report_servers() {
  if (!list_.is_complete() || std::exchange(has_reported_servers_, true)) return;
  for (const ServerError& problem : list_.problems()) {
    tell(problem.message + " So the games on that server are left out.");
  }
  for (const std::string& note : list_.notes()) tell(note);
}

std::optional<GameSummary> OwnMistakes::next_game() const {
  for (GameSummary& game : list_.games()) {
    const bool is_own_and_over = game.status == Status::over && (game.seat || game.local);
    const bool was_called_off = game.result && game.result->reason == EndReason::aborted;
    const auto is_this = [&](const GameSummary& other) { return other.is_same_as(game); };
    if (is_own_and_over && !was_called_off && !game.is_private() &&
        std::ranges::none_of(games_begun_, is_this)) {
      return std::move(game);
    }
  }
  return std::nullopt;
}

void OwnMistakes::begin_game(const GameSummary& game) {
  games_begun_.push_back(game);
  if (game.local) return review(game.local->record);
  fetch_.emplace(services_, game.invite.server,
                 proto::request::Record{game.invite.room, game.game});
}

void OwnMistakes::take_fetched_game() {
  const Answer<proto::Record> record = *fetch_->answer();
  fetch_.reset();
  if (record) return review(*record);
  tell(fmt::format("{} So {} is left out.", record.error().message,
                   place_text(games_begun_.back())));
}

void OwnMistakes::review(const proto::Record& record) {
  const GameSummary& game = games_begun_.back();
  const std::string title = fmt::format("Your game {}{}, {}", game.seat ? "against " : "",
                                        opponent_text(game), time_text(game));
  reviewing_.start(
      Background::no_time_limit,
      [this, record, title, side = game.seat](const engine::ShouldStop& stop) {
        std::deque<Exercise> mistakes = mistakes_in(record, side, title, percent_reviewed_, stop);
        return only_puzzles_ ? puzzles_among(std::move(mistakes), stop) : mistakes;
      },
      [this](const std::deque<Exercise>& mistakes) { found_ = mistakes; });
}

NoMoreExercises OwnMistakes::ending() const {
  if (games_begun_.empty()) {
    return {
        "There is no finished game of yours to learn from. Play one first, as with: connectn "
        "local --bot 3",
        true};
  }
  const std::string games = games_begun_.size() == 1
                                ? "your latest game"
                                : fmt::format("your latest {} games", games_begun_.size());
  if (has_found_any_) return {fmt::format("That was the last mistake in {}.", games)};
  return {fmt::format("The review found no {} in {}.",
                      only_puzzles_ ? "missed win with one solution" : "mistake of yours", games)};
}

}  // namespace connectn::client
