#pragma once

#include <string>
#include <vector>

#include "client/menu/form_reader.hpp"

/// The questions of the Puzzles form.
namespace connectn::client {

/// The first question: which kind of training.
FormField training_field();
/// The level, the board and the position, each for the kinds that need it.
std::vector<FollowUp> training_follow_ups();

Training training_in(FormReader& in, const std::string& ca_file);

}  // namespace connectn::client
