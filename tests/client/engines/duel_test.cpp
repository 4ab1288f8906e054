#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "client/engines/duel_command.hpp"
#include "common/game/notation.hpp"
#include "tests/support/process.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::test {
namespace {

using client::DuelSettings;
using client::EngineSpec;
using Json = nlohmann::json;
using testing::HasSubstr;

const std::string examples = CONNECTN_SOURCE_DIR "/docs/examples/";

EngineSpec program(std::string command) { return {std::move(command), {}, Millis(60'000)}; }
EngineSpec level(int number) { return {"level:" + std::to_string(number), number}; }

Finished run(const DuelSettings& settings) {
  std::ostringstream output;
  std::ostringstream errors;
  const int status = client::run_duel(settings, {output, errors});
  return {status, output.str(), errors.str()};
}

Json report_of(DuelSettings settings) {
  settings.json = true;
  return Json::parse(run(settings).output);
}

TEST(Duels, EachOpeningIsPlayedFromBothSidesAndTheScoreAddsUp) {
  const Json report = report_of({.engines = {level(2), level(1)}, .games = 20});
  std::map<Json, int> won_by;
  for (std::size_t index = 0; const Json& game : report["games"]) {
    const auto moves = game["moves"].get<std::vector<int>>();
    const auto twin = report["games"][index ^ 1]["moves"].get<std::vector<int>>();
    EXPECT_TRUE(std::equal(moves.begin(), moves.begin() + 4, twin.begin()));
    EXPECT_EQ(game["first"], index++ % 2 == 0 ? "A" : "B");
    const Board board = replay_moves({}, game["first"] == "A" ? Seat::x : Seat::o, moves).value();
    EXPECT_EQ(game["winner"], board.winner() ? client::duelist_name(*board.winner()) : Json());
    ++won_by[game["winner"]];
  }
  EXPECT_EQ(report["games"].size(), 20);
  EXPECT_EQ(report["wins"], won_by["A"]);
  EXPECT_EQ(report["losses"], won_by["B"]);
  EXPECT_GT(report["wins"], report["losses"]);
}

TEST(Duels, TheSeedDecidesTheGamesHoweverManyRunAtOnce) {
  DuelSettings settings{.engines = {level(1), level(1)}, .games = 7, .seed = 5};
  const Json alone = report_of(settings);
  settings.jobs = 3;
  EXPECT_EQ(report_of(settings), alone);
  settings.seed = 6;
  EXPECT_NE(report_of(settings)["games"], alone["games"]);
}

TEST(Duels, EachForfeitIsReportedAndACleanSweepHasNoElo) {
  const DuelSettings settings{.engines = {program("exit 1"), level(1)}, .games = 3};
  const Finished finished = run(settings);
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.errors, HasSubstr("Game 3: A forfeits (crash) against B after the moves ["));
  EXPECT_THAT(finished.output, HasSubstr("A won 0, drew 0 and lost 3: 0.0%.\n"
                                         "Forfeits by A: crash 3.\nB won every game"));
  const Json report = report_of(settings);
  EXPECT_TRUE(report["elo"].is_null() && report["elo_error"].is_null());
  EXPECT_EQ(report["forfeits"][2]["cause"], "crash");
  EXPECT_EQ(report["forfeits"][2]["engine"], "A");
  EXPECT_EQ(parse_position(report["forfeits"][2]["position"].get<std::string>(), {})->moves(),
            report["games"][2]["moves"].get<std::vector<int>>());
}

TEST(Duels, ARepeatedPairOfGamesCountsOnce) {
  const EngineSpec leftmost =
      program(R"(while read -r turn; do rest=${turn#*legal???}; echo ${rest%%[],]*}; done)");
  const DuelSettings settings{.engines = {leftmost, leftmost}, .games = 41, .opening_plies = 0};
  const std::string output = run(settings).output;
  EXPECT_THAT(output, HasSubstr("19 of the 20 pairs of games had the same moves as an earlier "
                                "pair, so the Elo leaves them out."));
  EXPECT_THAT(
      output,
      HasSubstr("do not show which is stronger: an Elo difference needs 10 different pairs"));
  const Json report = report_of(settings);
  EXPECT_EQ(report["pairs"], Json({0, 0, 1, 0, 0}));
  EXPECT_TRUE(report["elo"].is_null() && report["elo_error"].is_null());
}

TEST(Duels, TheEloIsThatOfThePairs) {
  const Json report = report_of({.engines = {level(1), level(1)}, .games = 40, .opening_plies = 6});
  competition::PairScore score;
  for (std::size_t first = 0; first < 40; first += 2) {
    std::size_t half_points = 2;
    for (const Json& game : {report["games"][first], report["games"][first + 1]}) {
      if (game["winner"] == "A") ++half_points;
      if (game["winner"] == "B") --half_points;
    }
    ++score.by_half_points.at(half_points);
  }
  EXPECT_EQ(report["pairs"], Json(score.by_half_points));
  EXPECT_NEAR(report["elo_error"].get<double>(), competition::elo_difference(score)->error, 0.051);
}

TEST(Duels, AMistypedCommandIsAnErrorAndNoResult) {
  const Finished finished = run({.engines = {level(1), program("./no-such-engine")}});
  EXPECT_EQ(finished.status, 1);
  EXPECT_EQ(finished.output, "");
  EXPECT_THAT(finished.errors, HasSubstr("cannot run \"./no-such-engine\""));
}

TEST(Examples, TheRandomPlayersFillABoardOfManyColumns) {
  const Json report = report_of({.engines = {program("python3 " + examples + "random_player.py"),
                                             program(built_program("random_player"))},
                                 .shape = {2, 12, 13},
                                 .games = 4});
  EXPECT_EQ(report["draws"], 4);
}

TEST(Examples, AKaggleAgentSeesWhatItWouldThereAndMayPrint) {
  const TempFolder folder;
  const std::string agent = folder.write("submission.py", R"(
import os
print(9)
def my_agent(observation, configuration):
    print(9)
    os.write(1, b"9\n")
    board = observation.board
    assert (configuration.rows, configuration["columns"], configuration.inarow) == (4, 5, 3)
    assert len(board) == 20 and observation["mark"] == 1 + board.count(1) - board.count(2)
    assert all(board[cell + 5] for cell in range(15) if board[cell])
    return board.index(0)
)");
  const Json report = report_of(
      {.engines = {program("python3 " + examples + "kaggle_adapter.py " + agent + " 2>/dev/null"),
                   level(1)},
       .shape = {4, 5, 3},
       .games = 4});
  EXPECT_EQ(report["games"].size(), 4);
  EXPECT_EQ(report["forfeits"], Json::array());
}

TEST(Examples, AKaggleAgentThatIsSlowToStartForfeitsOnlyWithoutOverage) {
  const TempFolder folder;
  const std::string agent = folder.write("submission.py", R"(
import time
def act(observation):
    if observation.step < 2: time.sleep(1.5)
    return observation.board.index(0)
)");
  DuelSettings settings{
      .engines = {EngineSpec{
                      "python3 " + examples + "kaggle_adapter.py " + agent, {}, Millis(1000)},
                  level(1)},
      .games = 2,
      .opening_plies = 0};
  EXPECT_EQ(report_of(settings)["forfeits"], Json::array());
  settings.overage_seconds = 0;
  EXPECT_THAT(run(settings).output, HasSubstr("Forfeits by A: silence 2."));
}

}  // namespace
}  // namespace connectn::test
