#include "tests/server/support/text_client.hpp"
#include "tests/server/support/tournament_rig.hpp"

namespace connectn::test {
namespace {

class TextModeInTournament : public TournamentRig {};

TEST_F(TextModeInTournament, OffersNeitherAbortNorRematch) {
  using testing::HasSubstr;
  Entrant ada = enter("Ada");
  Entrant bo = enter("Bo");
  start();
  const Seat adas_seat = ada.go_to_game();
  bo.go_to_game();
  Entrant& waiting = ada.state().turn == adas_seat ? bo : ada;

  TextClient typist{server()};
  std::string told = typist.type("resume " + waiting.state().room + ' ' + *waiting.entry.token);
  EXPECT_THAT(told, HasSubstr("Waiting for"));
  told += typist.type("resign");
  EXPECT_THAT(told, HasSubstr("Type leave or quit."));
  EXPECT_THAT(told, testing::Not(testing::AnyOf(HasSubstr("abort"), HasSubstr("rematch"))));
}

}  // namespace
}  // namespace connectn::test
