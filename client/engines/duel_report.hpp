#pragma once

#include <string>

#include "client/engines/duel.hpp"

/// What a duel prints, as far as it has come. No text has a newline at the end.
namespace connectn::client {

/// Such as "A won 6, drew 1 and lost 3".
std::string score_text(const competition::MatchScore& score);

std::string duel_text(const DuelSettings& settings, const Duel& duel);
std::string duel_json(const DuelSettings& settings, const Duel& duel);

}  // namespace connectn::client
