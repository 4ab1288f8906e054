#include "client/training/puzzle_source.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>
#include <utility>

#include "common/puzzle/maker.hpp"

namespace connectn::client {

PuzzleSource::PuzzleSource(const Services& services, SolvePuzzles wanted)
    : saved_progress_(services.puzzle_progress),
      wanted_(std::move(wanted)),
      making_(services.scheduler) {
  if (wanted_.level) return;
  const auto points = saved_progress_.points_on(wanted_.shape);
  if (!points) tell(points.error());
  progress_ = {points.value_or(0)};
}

std::optional<NextExercise> PuzzleSource::take_next() {
  const auto made = std::exchange(made_, std::nullopt);
  if (!made || (*made && is_to_be_made_again(**made))) {
    if (!making_.busy()) start_making();
    return std::nullopt;
  }
  if (!*made) {
    return std::unexpected(NoMoreExercises{puzzle::describe(made->error(), wanted_.shape), true});
  }
  Exercise exercise = exercise_of(**made);
  const bool counts = !wanted_.level && !wants_particular_one();
  counting_level_ = counts ? std::optional((*made)->level()) : std::nullopt;
  wanted_.day.reset();
  wanted_.position.reset();
  return exercise;
}

std::string PuzzleSource::waiting_text() const {
  return wanted_.position ? "Looking for the win in that position..." : "Making a puzzle...";
}

void PuzzleSource::note_result(bool solved) {
  if (!counting_level_) return;
  const int before = progress_.level();
  // This stands if nothing can be saved.
  progress_ = progress_.after(*counting_level_, solved);
  const auto saved = saved_progress_.update(wanted_.shape, [&](int points) {
    const puzzle::Progress stored{points};
    // If another client has raised the level meanwhile, this puzzle was no easier stand-in.
    progress_ = stored.after(stored.level() > before ? stored.level() : *counting_level_, solved);
    return progress_.points;
  });
  if (const int level = progress_.level(); level != before) {
    tell(fmt::format("You go {} to level {}: {}.", level > before ? "up" : "down", level,
                     puzzle::level_numbered(level).description));
  }
  if (!saved) tell("Your level cannot be saved. " + saved.error());
}

void PuzzleSource::start_making() {
  puzzle::Order order = wanted_.level ? puzzle::Order{wanted_.shape, *wanted_.level, wanted_.seed}
                                      : puzzle::order_for(wanted_.shape, progress_, wanted_.seed);
  if (wanted_.day) order = puzzle::order_of_the_day(wanted_.shape, *wanted_.day);
  // Counting up would give the seeds 1 and 2 nearly all of their puzzles in common.
  wanted_.seed = engine::split_mix(wanted_.seed);
  making_.start(
      Background::no_time_limit,
      [order, position = wanted_.position](const engine::ShouldStop& stop) {
        return position ? puzzle::puzzle_in(position->board, stop)
                        : puzzle::make_puzzle(order, stop);
      },
      [this](const puzzle::PuzzleOrNone& made) { made_ = made; });
}

bool PuzzleSource::is_to_be_made_again(const puzzle::Puzzle& made) {
  // A small board has only a few puzzles, so in the end they do come round again.
  constexpr int most_repeats = 10;
  const bool is_new = positions_given_.insert(made.moves).second;
  if (!is_new && ++repeats_in_a_row_ <= most_repeats) return true;
  repeats_in_a_row_ = 0;
  return false;
}

Exercise PuzzleSource::exercise_of(const puzzle::Puzzle& made) const {
  Exercise exercise{.title = fmt::format("Puzzle, level {}", made.level()),
                    .shape = made.shape,
                    .first = wanted_.position ? wanted_.position->first : Seat::x,
                    .moves = made.moves,
                    .goal = made};
  if (wanted_.day) {
    const std::time_t midnight = std::chrono::system_clock::to_time_t(*wanted_.day);
    exercise.title = fmt::format("Puzzle of the day, {:%F}", fmt::gmtime(midnight));
  }
  return exercise;
}

}  // namespace connectn::client
