#pragma once

#include <string>

#include "client/players/export_table.hpp"
#include "client/tournament/tournament_session.hpp"

/// A tournament in words, for every front end. No text has a newline at the end.
namespace connectn::client {

/// Such as "Round robin, 2 games a pair. 6x7, 4 in a row, 3+2."
std::string plan_text(const proto::TournamentPlan& plan);

/// Such as "Running: 12 entrants, 40 of 132 games played." `age` is how long ago the standings
/// came.
std::string progress_text(const proto::Standings& standings, Millis age = {});

/// Such as "2.5".
std::string points_text(double points);

/// The game that this entrant is in, if it is listed.
const proto::ListedRoom* game_of(const proto::Standings& standings, const proto::Standing& player);

/// Such as "plays Bo", "withdrawn" or "away"; empty if there is nothing to say.
std::string whereabouts_text(const proto::Standings& standings, const proto::Standing& player);

/// The players in the standings, and then the viewer if the viewer is not among them.
std::vector<proto::Standing> listed_players(const proto::Standings& standings);

std::string standings_text(const proto::Standings& standings, ListFormat format = ListFormat::text);

/// Who won, and where the viewer came. The tournament must be over.
std::string outcome_text(const proto::Standings& standings);

/// What to tell somebody who leaves now: the outcome, or how an entrant comes back.
std::string parting_text(const TournamentView& view);

}  // namespace connectn::client
