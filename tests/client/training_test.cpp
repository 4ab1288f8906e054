#include <fstream>

#include "client/plain/pages/plain_replay.hpp"
#include "client/plain/pages/plain_trainer.hpp"
#include "client/tui/pages/review_page.hpp"
#include "common/puzzle/win_prover.hpp"
#include "tests/client/support/screen_fixture.hpp"

namespace connectn::client::test {
namespace {

using testing::AllOf;
using testing::EndsWith;

/// X wins in 2 by column 4 alone.
SolvePuzzles open_three() { return {.position = {{parse_position("2233", {}).value()}}}; }

/// On one row of five with two in a row to win, Ada throws the win away, and Bo the draw.
proto::Record game_of_two_mistakes() {
  return proto::make_record(game_after({0, 4, 1}, {{1, 5, 2}}), ada_and_bo());
}

class Trained : public ScreenFixture {
 protected:
  int run(PlainPage& page, std::deque<std::string> script) {
    console.lines = std::move(script);
    console.ended = true;
    for (;; scheduler.run_next_posted()) {
      if (const auto status = page.step()) return *status;
    }
  }

  int run(const Training& training, std::deque<std::string> script) {
    PlainTrainer page(scheduler, console, exercises_for(services, training));
    return run(page, std::move(script));
  }

  void settle(Trainer& trainer) {
    for (trainer.update(); trainer.is_busy(); trainer.update()) scheduler.run_next_posted();
  }

  void solve_win_in_2(Trainer& trainer) {
    settle(trainer);
    ASSERT_TRUE(trainer.play(trainer.current_puzzle()->solution));
    settle(trainer);
    const Board board = replay_moves({}, Seat::x, trainer.line()).value();
    ASSERT_TRUE(trainer.play(puzzle::threats_of(board, seat_to_move(board)).at(0)));
    settle(trainer);
    ASSERT_EQ(trainer.phase(), Trainer::Phase::solved);
  }

  FakeConsole console;
};

TEST_F(Trained, AWrongMoveIsRefutedAndTheWinIsPlayedOut) {
  EXPECT_EQ(run(open_three(), {"board off", "8", "7", "share", "4", "solution", "4"}), 0);
  EXPECT_THAT(console.output,
              AllOf(HasSubstr("Win in 2 moves."), HasSubstr("Wrong. "), HasSubstr("Try again"),
                    HasSubstr("connectn puzzle 2233\n"), HasSubstr("/puzzles?pos=2233\n"),
                    HasSubstr("now win in 1 move."), testing::ContainsRegex("You play [15]\\."),
                    EndsWith("This one is over. Press Enter for the next.\n")));
  EXPECT_EQ(puzzle_progress.points_on({}), 0);
}

TEST_F(Trained, TheLevelRisesAndFallsAndIsSavedForEachBoard) {
  ASSERT_TRUE(puzzle_progress.update(
      {}, [](int /*points*/) { return puzzle::Progress::points_per_level - 1; }));
  {
    Trainer trainer(scheduler, exercises_for(services, SolvePuzzles{}));
    solve_win_in_2(trainer);
    EXPECT_THAT(trainer.take_news(), testing::ElementsAre(HasSubstr("up to level 2")));
  }
  run(SolvePuzzles{}, {"solution", "solution"});
  EXPECT_THAT(console.output, AllOf(HasSubstr("Puzzle, level 2"), HasSubstr("down to level 1")));
  EXPECT_EQ(puzzle_progress.points_on({}), 1);
  EXPECT_EQ(puzzle_progress.points_on({7, 9, 4}), 0);
  run(SolvePuzzles{.level = 1}, {"solution"});
  EXPECT_EQ(puzzle_progress.points_on({}), 1);
}

TEST_F(Trained, AResultAddsToWhatAnotherClientHasSaved) {
  Trainer trainer(scheduler, exercises_for(services, SolvePuzzles{}));
  ASSERT_TRUE(puzzle_progress.update({}, [](int /*points*/) { return 5; }));
  solve_win_in_2(trainer);
  EXPECT_EQ(puzzle_progress.points_on({}), 6);
}

TEST_F(Trained, ADamagedLevelIsReportedAndLeftAlone) {
  std::ofstream(folder.file("puzzles.json")) << "{";
  run(SolvePuzzles{}, {"solution"});
  EXPECT_THAT(console.output, AllOf(HasSubstr("is damaged"), HasSubstr("You play ")));
  EXPECT_EQ(std::filesystem::file_size(folder.file("puzzles.json")), 1U);
}

TEST_F(Trained, ABoardWithoutPuzzlesIsSaidToHaveNone) {
  EXPECT_EQ(run(SolvePuzzles{.shape = {3, 3, 4}}, {"1"}), 1);
  EXPECT_THAT(console.errors, HasSubstr("has no puzzles"));
}

TEST_F(Trained, TheEndOfInputStopsTheMakingOfAPuzzle) {
  console.ended = true;
  const SolvePuzzles hard{.shape = {30, 30, 5}, .level = 5};
  PlainTrainer scripted(scheduler, console, exercises_for(services, hard));
  EXPECT_EQ(scripted.step(), std::nullopt);
  scheduler.pass(2s);
  EXPECT_EQ(scripted.step(), 1);
  console.is_terminal = true;
  EXPECT_EQ(PlainTrainer(scheduler, console, exercises_for(services, hard)).step(), 0);
}

TEST_F(Trained, TheLessonIsTakenToItsEnd) {
  std::deque<std::string> script;
  for (const puzzle::LessonStep& step : puzzle::first_lesson()) {
    script.insert(script.end(), {std::to_string(step.answers.back() + 1), ""});
  }
  EXPECT_EQ(run(TakeLesson{}, script), 0);
  EXPECT_THAT(console.output, AllOf(Not(HasSubstr("Wrong")), HasSubstr("That was the lesson.")));
}

TEST_F(Trained, EverySentenceOfTheLessonFitsTheUsualWindow) {
  const auto shows_end_of = [&](std::string_view text) {
    EXPECT_THAT(screen(), HasSubstr(text.substr(text.rfind(' ') + 1)));
  };
  stack.open(Training(TakeLesson{}));
  for (const puzzle::LessonStep& step : puzzle::first_lesson()) {
    shows_end_of(step.text);
    type("s");
    shows_end_of(step.praise);
    type("\n");
  }
  EXPECT_TRUE(stack.is_empty());
}

TEST_F(Trained, AReviewsMistakesAreTriedAgainWithoutTheAnswers) {
  PlainReplay page(scheduler, console, game_of_two_mistakes(), PlainReplay::Start::empty_board);
  run(page, {"retry", "1", "2", "", "2", ""});
  EXPECT_THAT(console.output,
              AllOf(HasSubstr("In move 1, Ada (X) played column 1. That missed a win."),
                    HasSubstr("That is the move of the game."), HasSubstr("Try again, 2 of 2"),
                    HasSubstr("holds the draw.\nSolved!"), Not(HasSubstr("Worth to")),
                    EndsWith("That was the last move to try again.\n")));
}

TEST_F(Trained, OnlyTheUsersOwnMistakesComeBackEvenIfAServerIsDown) {
  proto::Record game = game_of_two_mistakes();
  game.room.clear();
  ASSERT_TRUE(local_games.keep({game, Seat::o}));
  ASSERT_TRUE(credentials.keys().save({.server = example_server, .name = "Bo", .key = ada_token}));
  PlainTrainer page(scheduler, console, exercises_for(services, RetryMistakes{}));
  peer().fail(ConnectionFailure::Cause::refused);
  EXPECT_EQ(run(page, {"solution", ""}), 0);
  EXPECT_THAT(console.output,
              AllOf(HasSubstr("that server are left out"), HasSubstr("Your game against Ada"),
                    HasSubstr("In move 2, Bo"), Not(HasSubstr("In move 1")),
                    HasSubstr("Play column 2"), EndsWith("last mistake in your latest game.\n")));
}

TEST_F(Trained, OnTheFullScreenATypedWordNeitherMovesNorGivesUp) {
  stack.open(Training(open_three()));
  think_until("Win in 2 moves.");
  type("solution\n");
  EXPECT_THAT(screen(), AllOf(HasSubstr("Typed words do nothing"), Not(HasSubstr("Thinking"))));
  type("7\n");
  think_until("Wrong.");
  type("4\n");
  think_until("Win in 1 move.");
  type("s");
  think_until("The solution.");
  type("q");
  EXPECT_THAT(stack.exit_message().text, EndsWith("connectn puzzle 2233"));
}

TEST_F(Trained, TheReviewsKeyHidesTheEvaluations) {
  stack.open(std::make_unique<ReviewPage>(stack, game_of_two_mistakes()));
  type("t");
  think_until("Try again, 1 of 2");
  EXPECT_THAT(screen(), Not(HasSubstr("best")));
  type("q");
  EXPECT_THAT(screen(), HasSubstr("Move 2 of 3"));
}

TEST_F(Trained, TheMenusFormTakesAPastedBoardOfAnySize) {
  stack.open(OpenMenu{});
  EXPECT_THAT(screen(), AllOf(HasSubstr("Any board, any N"), HasSubstr("Puzzles")));
  open("Puzzles");
  choose("Kind", "position");
  go_to("Position");
  send("\x1b[200~ .  .  .  .  .\r .  O  O  .  .\r .  X (X) .  .\r\x1b[201~");
  EXPECT_THAT(screen(), HasSubstr("In that position, no order of moves"));
  send("\x1b[200~ .  .  .  .  .\r .  O  O  .  .\r .  X  X  .  .\r 1  2  3  4  5\x1b[201~");
  submit();
  think_until("Win in 2 moves.");
  EXPECT_THAT(stack.exit_message().text, EndsWith(" --rows 3 --cols 5 --n 4"));
}

}  // namespace
}  // namespace connectn::client::test
