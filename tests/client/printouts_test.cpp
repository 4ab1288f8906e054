#include "client/plain/printouts.hpp"

#include <fmt/format.h>
#include <ranges>

#include "client/plain/fitted_table.hpp"
#include "client/players/player_lists.hpp"
#include "proto/text/glyphs.hpp"
#include "tests/client/support/room_fixture.hpp"
#include "tests/support/process.hpp"

namespace connectn::client::test {
namespace {

GameSummary listed_game_against(const std::string& name) {
  return {.invite = {example_server, room_code},
          .settings = {.rules = {.rated = true, .days = 3}},
          .players = {proto::Player{.name = "Ada"},
                      proto::Player{.name = name, .registered = true, .rating = 1500}},
          .seat = Seat::x,
          .status = Status::playing,
          .turn = Seat::x,
          .due_in = 71h};
}

void expect_fits_80_columns(const std::string& text) {
  for (const auto line : std::views::split(text, '\n')) {
    EXPECT_LE(proto::text_width(std::string_view(line.begin(), line.end())), 80) << text;
  }
}

TEST(Printouts, AUsualGameTakesOneLineAndItsCommandAnother) {
  const std::vector games{listed_game_against("Bo")};
  EXPECT_EQ(games_text(games, ListFormat::text, false),
            "STATUS     OPPONENT   GAME                                   WHEN\n"
            "your turn  Bo (1500)  6x7, 4 in a row, 3 days a move, rated  due in 71 hours\n"
            "  connectn resume example.org/K7M2QX");
}

TEST(Printouts, AlmostAWholeDayIsNotLeftOut) {
  GameSummary game = listed_game_against("Bo");
  game.due_in = std::chrono::days(7) - 1h;
  EXPECT_EQ(time_text(game), "due in 7 days");
}

TEST(Printouts, LongAndWideNamesFitAndLoseNoCharacter) {
  std::string wide;
  for (int count = 0; count < 32; ++count) wide += "界";
  std::vector games{listed_game_against(wide), listed_game_against(std::string(32, 'z'))};
  games.back().invite.server.host = std::string(120, 'h') + ".example";
  for (const bool numbered : {false, true}) {
    const std::string text = games_text(games, ListFormat::text, numbered);
    expect_fits_80_columns(text);
    EXPECT_EQ(std::ranges::count(proto::from_utf8(text), U'界'), 32);
    EXPECT_EQ(std::ranges::count(text, 'z'), 32);
  }
  expect_fits_80_columns(profile_text({.player = {wide, 1500, true}, .blocked = true}));
  expect_fits_80_columns(leaderboard_text({{{wide, 1500}}, wide, {wide, wide}}, ListFormat::text));
}

TEST(Printouts, AShellReadsABrokenCommandAsTheWholeOne) {
  for (const std::size_t length : {10U, 55U, 68U, 69U, 70U, 71U, 72U, 200U}) {
    for (const std::string quote : {"", "'"}) {
      const std::string invite = std::string(length, 'h') + "/K7M2QX";
      const std::string command =
          fitted_command(fmt::format("echo replay {0}{1}{0} --game 1", quote, invite));
      expect_fits_80_columns(command);
      EXPECT_EQ(connectn::test::run_to_end({"sh", "-c", command}).output,
                "replay " + invite + " --game 1\n");
    }
  }
}

TEST(Printouts, AVoidGameHasNoOutcomeAndTheNewColumnsComeLast) {
  GameSummary game = listed_game_against("Bo");
  game.status = Status::over;
  game.result = {.winner = Seat::x, .reason = EndReason::line, .is_void = true};
  const std::vector games{game};
  EXPECT_THAT(games_text(games, ListFormat::text, false), HasSubstr("\nvoid "));
  EXPECT_THAT(games_text(games, ListFormat::json, false),
              testing::AllOf(HasSubstr(R"("void":true)"), Not(HasSubstr("outcome"))));
  EXPECT_THAT(games_text(games, ListFormat::csv, false),
              testing::StartsWith(
                  "invite,room,game,status,seat,turn,your_turn,due_in,outcome,reason,rating_change,"
                  "ended_at,opponent,opponent_rating,rows,cols,n,clock,rated,swap,opening,days,"
                  "challenge,void,local\n"));
}

}  // namespace
}  // namespace connectn::client::test
