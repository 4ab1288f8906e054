#pragma once

#include <string>
#include <vector>

#include "client/menu/form_reader.hpp"
#include "proto/text/room_options.hpp"

/// The questions about a game's settings, which several forms share.
namespace connectn::client {

/// The fields `before`, then those for the board and the clock, then the fields `after`.
std::vector<FormField> with_board(std::vector<FormField> before, std::vector<FormField> after = {},
                                  const Settings& defaults = {});

/// A field for each option that this kind of game offers, such as the swap rule.
std::vector<FormField> option_fields(proto::GameKind kind, const Settings& defaults = {});

/// Such as "The empty board: a draw with best play." The text is empty if that is not known, or if
/// the form is not for a new game.
std::string empty_board_text(const Form& form);

/// Reads the board, the clock, and those of the options that the form has shown.
Settings settings_in(FormReader& in, bool against_computer = false);

}  // namespace connectn::client
