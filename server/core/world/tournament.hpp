#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/competition/pairing.hpp"
#include "server/core/model/limits.hpp"
#include "server/core/model/stored_tournament.hpp"
#include "server/core/world/roster.hpp"

namespace connectn::server {

struct Entrant {
  int number = 0;
  PlayerName name;
  TokenHash token;
  /// Nobody, for a guest.
  PlayerRef player;
  bool withdrawn = false;

  competition::History history;
  /// The code of the room in which they have a game to finish, or empty.
  std::string room;
  Seat seat = Seat::x;
  TimePoint free_since;
  std::optional<ConnectionId> connection;
  /// The games that they have lost by `no_show` since they were last connected.
  int missed_games = 0;

  bool is_playing() const { return !room.empty(); }
  /// One who withdrew before any game is left out of the standings.
  bool is_listed() const { return !withdrawn || is_playing() || history.games() > 0; }
  std::optional<PlayerId> player_id() const {
    return player ? std::optional(player->id) : std::nullopt;
  }
};

/// A connection that is sent a tournament's standings.
struct Follower {
  /// Who it has entered as.
  std::optional<int> entrant;
  bool wants_boards = false;
};

/// The part of a tournament that is copied before a change. Its times are game time.
struct TournamentState {
  enum class Life : std::uint8_t { open, evicted, quarantined };

  proto::TournamentStatus status = proto::TournamentStatus::waiting;
  /// When an arena makes its last pairing.
  std::optional<TimePoint> ends_at;
  /// These three are the fields of StoredTournament, as they were last stored.
  std::optional<WallTime> stored_ends_at;
  std::optional<Millis> stored_time_left;
  std::optional<WallTime> ended_at;
  std::optional<TimePoint> pairing_due;
  bool standings_changed = false;
  /// The earliest moment for the next `standings` event.
  TimePoint next_standings;
  /// When somebody last stopped following it, or it ended: eviction counts from here.
  TimePoint quiet_since;
  Life life = Life::open;
};

/// A plan, its entrants and their results. It changes only through the TournamentSet.
class Tournament {
 public:
  /// As it is made or comes back from the store: with nobody connected or playing.
  Tournament(const WholeTournament& stored, const Roster& roster, TimePoint now,
             WallTime wall_time);

  TournamentId id() const { return head_.id; }
  const std::string& code() const { return head_.code; }
  const Address& creator() const { return head_.creator; }
  const TokenHash& organizer() const { return head_.organizer; }
  const proto::TournamentPlan& plan() const { return head_.plan; }
  std::uint64_t seed() const { return static_cast<std::uint64_t>(head_.seed); }
  const TournamentState& state() const { return state_; }
  const std::deque<Entrant>& entrants() const { return entrants_; }
  const Entrant& entrant(int number) const {
    return entrants_.at(static_cast<std::size_t>(number));
  }
  const std::vector<competition::GameResult>& results() const { return results_; }
  const std::map<ConnectionId, Follower>& followers() const { return followers_; }
  /// The default for a connection that does not follow it.
  Follower follower(ConnectionId connection) const;

  bool is(proto::TournamentStatus status) const { return state_.status == status; }
  bool takes_entries() const { return proto::takes_entries(plan().format, state_.status); }

  /// When its followers are next to be sent the standings.
  std::optional<TimePoint> standings_due() const;
  /// When a running arena's time left is next to be stored.
  std::optional<TimePoint> next_checkpoint(const Limits& limits) const;
  /// When it leaves memory, unless somebody follows it first. It stays in the store.
  std::optional<TimePoint> evicted_at(const Limits& limits) const;
  /// The next moment at which it changes or speaks by itself.
  std::optional<TimePoint> deadline(const Limits& limits) const;

  StoredTournament stored() const;
  StoredEntrant stored(const Entrant& entrant) const;

 private:
  friend class TournamentSet;

  /// Its status and its times are those of `state_`.
  StoredTournament head_;
  TournamentState state_;
  /// A deque, as the undo log holds their addresses.
  std::deque<Entrant> entrants_;
  std::vector<competition::GameResult> results_;
  std::map<ConnectionId, Follower> followers_;
  int board_followers_ = 0;
  std::optional<TimePoint> listed_deadline_;
  bool backed_up_ = false;
};

}  // namespace connectn::server
