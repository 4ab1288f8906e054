#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "client/menu/form_reader.hpp"

/// The questions about the size of the board and N, with their presets.
namespace connectn::client {

std::vector<FormField> board_fields(const Shape& defaults = {});

Shape shape_in(FormReader& in);

/// Makes the board's fields agree, after the field with this index has been answered. A preset
/// fills in the numbers, and so does "7x9" in place of the rows. The numbers choose the preset.
void update_board_fields(Form& form, std::size_t answered);

/// Puts the moves of a pasted position into the field with this index, and its size into the
/// board's fields. Returns what to tell the user.
Parsed<std::string> take_position(Form& form, std::size_t index, std::string_view pasted);

/// Whether the field is the last of the board's, so that the board is then known.
bool completes_board(const FormField& field);

/// The board that the form's fields name now. Nothing if it has none, or an answer is wrong.
std::optional<Shape> shape_so_far(const Form& form);

}  // namespace connectn::client
