#pragma once

#include <vector>
#include "client/menu/form_reader.hpp"

/// The questions about a game's settings, which several forms share.
namespace connectn::client {

/// `fields`, then the board and the clock, then `after`.
std::vector<FormField> with_board(std::vector<FormField> fields, std::vector<FormField> after = {});

FormField swap_field();
FormField opening_field();
FormField days_field();
FormField rated_field();

/// From the board's fields, and those of the four above that were asked.
Settings settings_in(FormReader& in, bool against_computer = false);

}  // namespace connectn::client
