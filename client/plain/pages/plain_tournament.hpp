#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/plain/pages/plain_game.hpp"
#include "client/tournament/tournament_session.hpp"

namespace connectn::client {

/// A tournament in lines of text, until it is over: an entrant's games with the standings between
/// them, or for a spectator the standings as they change.
class PlainTournament {
 public:
  /// A spectator is not told of changes more often than this.
  static constexpr Millis report_every{5'000};

  PlainTournament(const Services& services, const VisitTournament& visit, Console& console,
                  bool bell);

  std::optional<int> step();

  /// Steps and waits until the tournament ends or the user quits. Returns the exit status.
  int play();

 private:
  const TournamentView& view() const { return session_.view(); }

  /// Returns false while a game has the console.
  bool step_game();
  void introduce();
  void report_standings();
  void pause(Millis time);
  void obey(std::string_view typed);
  void quit(int status);

  Scheduler& scheduler_;
  Console& console_;
  bool bell_;
  TournamentSession session_;
  std::unique_ptr<TournamentGame> game_;
  std::unique_ptr<PlainGame> game_page_;
  bool introduced_ = false;
  /// The `exclusion_text` that the entrant was last told.
  std::string told_exclusion_;
  /// An entrant's game has ended since the standings were printed.
  bool owes_standings_ = false;
  std::string printed_standings_;
  /// Set while the user gets time to read. Until it ends, no standings are printed and no game
  /// starts.
  Subscription pause_;
  std::optional<int> status_;
};

}  // namespace connectn::client
