#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/link/login.hpp"
#include "client/link/reconnector.hpp"
#include "client/link/services.hpp"
#include "client/tournament/tournament_entry.hpp"
#include "client/tournament/tournament_game.hpp"

namespace connectn::client {

/// Taking part in a tournament, or only watching it.
struct VisitTournament {
  proto::Invite invite;
  std::optional<Entrant> entrant;
};

/// All that is known of a tournament right now.
struct TournamentView {
  proto::Invite invite;
  Invitation invitation;
  std::optional<proto::Standings> standings;
  /// When they came, from which `ends_in` counts.
  TimePoint standings_time;
  /// The viewer's, once they have entered.
  std::optional<std::string> name;
  bool reconnecting = false;
  /// Set once nothing more will happen.
  std::optional<SessionClosed> closed;

  bool is(proto::TournamentStatus status) const { return standings && standings->status == status; }
  bool has_withdrawn() const { return standings && standings->you && standings->you->withdrawn; }
  /// A round robin takes nobody back once it has started.
  bool can_enter_again() const;
};

/// Follows a tournament, and plays all of an entrant's games, on one connection. Once it has
/// reached the server, it reconnects for as long as it takes.
class TournamentSession {
 public:
  TournamentSession(const Services& services, const VisitTournament& visit);
  TournamentSession(const TournamentSession&) = delete;
  TournamentSession& operator=(const TournamentSession&) = delete;

  const TournamentView& view() const { return view_; }
  /// What the player should hear, oldest first. During a game, it is among that game's events.
  std::vector<std::string> take_news() { return std::exchange(news_, {}); }

  bool has_next_game() const { return pairing_.has_value(); }
  /// Sits down. The game before must have been destroyed, and this one must go before the session.
  std::unique_ptr<TournamentGame> start_next_game();

  void withdraw();
  void enter_again();

 private:
  void connect();
  void greeted();
  void log_in_and_enter();
  void enter();
  void entered(const proto::Entered& entered);
  void entry_refused(const proto::Error& error);
  void follow();
  void refused(const proto::Message& reply);
  void on_event(const proto::Message& event);
  void dismissed(const proto::Bye& bye);
  void show(const proto::Standings& standings);
  void link_failed(const Failure& failure);
  void drop_link();
  void reconnect_later(const std::string& why);
  void close(std::string why);
  void tell(std::string news);

  Services services_;
  TournamentView view_;
  std::optional<TournamentEntry> entry_;
  std::unique_ptr<Link> link_;
  /// Of the server that the tournament is on. Nothing until that has been reached.
  std::optional<std::string> server_id_;
  bool has_logged_in_ = false;
  /// The link has entered, and so can take a seat.
  bool link_has_entered_ = false;
  bool is_entering_ = false;
  /// A game was going on when the link was last lost.
  bool interrupted_game_ = false;
  std::optional<proto::Paired> pairing_;
  TournamentGame* game_ = nullptr;
  std::vector<std::string> news_;
  Reconnector reconnector_;
  Subscription follow_again_;
};

/// How long a person sees a result, and then the standings, before their next game. Both together
/// leave most of the time for the first move.
Millis pause_between_games(const TournamentView& view);

}  // namespace connectn::client
