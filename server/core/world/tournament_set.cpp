#include "server/core/world/tournament_set.hpp"

#include <ranges>

namespace connectn::server {
namespace {

bool is_evicted(const Tournament& tournament) {
  return tournament.state().life == TournamentState::Life::evicted;
}

}  // namespace

Tournament* TournamentSet::find(TournamentId id) {
  const auto found = tournaments_.find(id);
  return found == tournaments_.end() || is_evicted(found->second) ? nullptr : &found->second;
}

Tournament* TournamentSet::find(const std::string& code) {
  const auto found = ids_.find(code);
  return found == ids_.end() ? nullptr : find(found->second);
}

std::vector<Tournament*> TournamentSet::all() {
  std::vector<Tournament*> all;
  for (auto& [id, tournament] : tournaments_) {
    if (!is_evicted(tournament)) all.push_back(&tournament);
  }
  return all;
}

Tournament* TournamentSet::followed_by(ConnectionId connection) const {
  const auto found = followed_.find(connection);
  return found == followed_.end() ? nullptr : found->second;
}

Tournament& TournamentSet::add(const WholeTournament& stored, const Roster& roster, TimePoint now,
                               WallTime wall_time) {
  Tournament& added =
      tournaments_.try_emplace(stored.head.id, stored, roster, now, wall_time).first->second;
  ids_.emplace(added.code(), added.id());
  // Backed up as evicted, so that reverting removes it.
  added.state_.life = TournamentState::Life::evicted;
  edit(added).life = TournamentState::Life::open;
  return added;
}

TournamentState& TournamentSet::edit(Tournament& tournament) {
  if (!std::exchange(tournament.backed_up_, true)) {
    backed_up_.push_back(&tournament);
    state_undo_.save(tournament.state_);
  }
  if (edited_.empty() || edited_.back() != &tournament) edited_.push_back(&tournament);
  return tournament.state_;
}

Entrant& TournamentSet::edit(Tournament& tournament, int entrant) {
  edit(tournament).standings_changed = true;
  Entrant& edited = tournament.entrants_[static_cast<std::size_t>(entrant)];
  entrant_undo_.save(edited);
  return edited;
}

Entrant& TournamentSet::add_entrant(Tournament& tournament) {
  TournamentState& state = edit(tournament);
  state.standings_changed = true;
  return tournament.entrants_.emplace_back(
      Entrant{.number = static_cast<int>(state.entrant_count++)});
}

void TournamentSet::add_result(Tournament& tournament, competition::GameResult result) {
  ++edit(tournament).result_count;
  tournament.results_.push_back(result);
  edit(tournament, result.starter).history.add(result.other, true);
  edit(tournament, result.other).history.add(result.starter, false);
}

void TournamentSet::follow(ConnectionId connection, Tournament& tournament, Follower follower,
                           TimePoint now) {
  unfollow(connection, now);
  edit(tournament);
  former_followings_.push_back(replace({connection, &tournament, follower}));
  if (follower.entrant) edit(tournament, *follower.entrant).connection = connection;
}

void TournamentSet::unfollow(ConnectionId connection, TimePoint now) {
  Tournament* tournament = followed_by(connection);
  if (tournament == nullptr) return;
  edit(*tournament).quiet_since = now;
  const auto entrant = former_followings_.emplace_back(replace({connection})).follower.entrant;
  if (entrant) edit(*tournament, *entrant).connection.reset();
}

void TournamentSet::reindex_edited(TimePoint now) {
  for (Tournament* tournament : edited_) {
    deadlines_.update(*tournament, tournament->listed_deadline_, tournament->deadline(limits_),
                      now);
  }
  edited_.clear();
}

void TournamentSet::keep() {
  for (Tournament* tournament : backed_up_) {
    tournament->backed_up_ = false;
    if (!is_evicted(*tournament)) continue;
    ids_.erase(tournament->code());
    tournaments_.erase(tournament->id());
  }
  backed_up_.clear();
  state_undo_.keep();
  entrant_undo_.keep();
  former_followings_.clear();
}

void TournamentSet::revert() {
  for (const Following& former : std::views::reverse(former_followings_)) replace(former);
  entrant_undo_.revert();
  state_undo_.revert();
  for (Tournament* tournament : backed_up_) {
    tournament->entrants_.resize(tournament->state_.entrant_count);
    tournament->results_.resize(tournament->state_.result_count);
  }
  edited_ = backed_up_;
  reindex_edited(TimePoint::max());
  keep();
}

TournamentSet::Following TournamentSet::replace(const Following& following) {
  const auto& [connection, tournament, follower] = following;
  Following former{connection, followed_by(connection)};
  if (former.tournament != nullptr) {
    former.follower = former.tournament->followers_.extract(connection).mapped();
    former.tournament->board_followers_ -= former.follower.wants_boards ? 1 : 0;
    followed_.erase(connection);
  }
  if (tournament != nullptr) {
    tournament->followers_.emplace(connection, follower);
    tournament->board_followers_ += follower.wants_boards ? 1 : 0;
    followed_.emplace(connection, tournament);
  }
  return former;
}

}  // namespace connectn::server
