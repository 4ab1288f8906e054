#include <set>
#include <sstream>

#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

using proto::ResultsTable;
using testing::ElementsAre;

class Grading : public TournamentRig {
 protected:
  std::string exported(ResultsTable table) {
    std::string text;
    request::Export wanted{code(), table};
    do {
      const auto part = guest().ok<proto::Export>(wanted);
      text.insert(0, part.text);
      wanted.before = part.next;
    } while (wanted.before);
    return text;
  }

  /// Who had X and which opening, in each game of a new tournament with one game for each pair.
  std::set<std::pair<std::string, std::vector<int>>> openings(
      const std::vector<std::string>& names) {
    organized.reset();
    std::vector<Entrant> entrants;
    entrants.reserve(names.size());
    for (const std::string& name : names) entrants.push_back(enter(name));
    EXPECT_EQ(start().plan.seed, std::nullopt);
    while (!standings().complete) {
      for (Entrant& entrant : entrants) {
        if (!entrant.pairing()) continue;
        entrant.go_to_game();
        entrant.ok(request::Resign{});
      }
    }
    std::set<std::pair<std::string, std::vector<int>>> games;
    for (const auto& game : guest().ok<proto::Games>(request::Games{.tournament = code()}).games) {
      games.emplace(game.players.x->name + game.players.o->name, game.details.rules.opening);
    }
    return games;
  }
};

TEST_F(Grading, ACauseIsStoredWithTheGameAndAddedUpInTheStandings) {
  Entrant ada = enter("Ada");
  Entrant bo = enter("=Bo");
  start();
  open_game(ada, bo);
  EXPECT_EQ(bo.ok(request::Resign{.cause = ForfeitCause::crash}).result->cause,
            ForfeitCause::crash);
  ada.go_to_game();
  bo.go_to_game();
  bo.ok(request::Resign{.cause = ForfeitCause::silence});
  crash_and_restart();

  const auto games =
      guest().ok<proto::Games>(request::Games{.tournament = code(), .with_moves = true}).games;
  EXPECT_EQ(games.at(1).result->cause, ForfeitCause::crash);
  EXPECT_EQ(games.at(1).moves, (std::vector{0, 1}));
  EXPECT_EQ(games.at(1).details.tournament, code());
  const auto players =
      guest().ok<proto::Standings>(request::Follow{.tournament = code(), .cross = true}).players;
  EXPECT_THAT(players.at(0).against, ElementsAre("", "W+"));
  EXPECT_THAT(players.at(1).against, ElementsAre("LL", ""));
  EXPECT_EQ(exported(ResultsTable::standings),
            "\uFEFFrank,name,points,wins,draws,losses,tie_break,registered,withdrawn,counted,share,"
            "missed,crash,illegal,silence\n"
            "1,Ada,2,2,0,0,0,false,false,true,,0,0,0,0\n"
            "2,'=Bo,0,0,0,2,0,false,false,true,,0,1,0,1\n");
  EXPECT_EQ(exported(ResultsTable::cross),
            "\uFEFFrank,name,points,counted,Ada,'=Bo\n1,Ada,2,true,,2\n2,'=Bo,0,true,0,\n");
  EXPECT_THAT(exported(ResultsTable::games),
              testing::HasSubstr("Z,'=Bo,Ada,Ada,'=Bo,resigned,crash,0,1 2\n"));
}

TEST_F(Grading, APlayersOwnListDoesNotGiveTheTournamentsCodeAway) {
  Entrant ada = enter(player("Ada"), "Ada");
  Entrant bo = enter("Bo");
  start();
  beat(ada, bo);
  const auto games = ada.ok<proto::Games>(request::Games{}).games;
  EXPECT_EQ(games.at(0).details.tournament, std::nullopt);
}

TEST_F(Grading, TheExportOfManyGamesComesInPartsThatMakeOneFile) {
  plan.format = proto::TournamentFormat::arena;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  std::string rooms = "\uFEFFroo";
  for (int game = 0; game < 130; ++game) {
    beat(ada, bo);
    rooms += ada.state().room;
    wait(1s);
  }
  std::istringstream file(exported(ResultsTable::games));
  std::string first_cells;
  for (std::string line; std::getline(file, line);) first_cells += line.substr(0, 6);
  EXPECT_EQ(first_cells, rooms);
}

TEST_F(Grading, TheSameSeedGivesTheSameGamesInWhateverOrderTheEntrantsCome) {
  plan.games = 1;
  plan.random_opening = 6;
  const auto first = openings({"Ada", "Bo", "Cy", "Di"});
  EXPECT_EQ(first.size(), 6);
  const std::int64_t seed = standings().plan.seed.value();
  EXPECT_NE(openings({"Ada", "Bo", "Cy", "Di"}), first);
  plan.seed = seed;
  EXPECT_EQ(openings({"Di", "Ada", "Cy", "Bo"}), first);
}

TEST_F(Grading, AStoppedRoundRobinRanksByShareOfPoints) {
  plan.games = 5;
  Entrant quick = enter("Quick");
  Entrant random = enter("Random");
  Entrant slow = enter("Slow");
  Entrant thinker = enter("Thinker");
  start();
  open_game(slow, thinker);
  for (int game = 0; game < 3; ++game) beat(random, quick);
  beat(quick, random);
  slow.ok(request::Resign{});
  EXPECT_EQ(standings().players.front().name, "Random");
  EXPECT_FALSE(standings().complete);

  const proto::Standings stopped = stop();
  EXPECT_FALSE(stopped.complete);
  EXPECT_EQ(stopped.players.front().name, "Thinker");
  EXPECT_EQ(line_of("Thinker").share, 1);
  EXPECT_EQ(line_of("Random").share, 0.75);
}

}  // namespace
}  // namespace connectn::test
