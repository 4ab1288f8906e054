#pragma once

#include <string_view>

#include "client/app/argument_reader.hpp"

/// The commands about engines and tournaments.
namespace connectn::client {

DuelSettings read_duel(ArgumentReader& in);

/// `verb` is the word after `tournament`.
Command read_tournament_command(ArgumentReader& in, std::string_view verb);

/// The same game, or tournament, with `--engine` in the player's seat.
Command with_engine(ArgumentReader& in, const Activity& activity);

}  // namespace connectn::client
