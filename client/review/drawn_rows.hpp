#pragma once

#include <string_view>

/// Finds where a drawn board begins and ends, in input that is read a line at a time.
namespace connectn::client {

/// Whether the line could be a row of X, O and empty cells.
bool is_drawn_row(std::string_view line);

/// Whether the line is a frame, or counts the columns, as above or below a drawn board.
bool is_drawn_edge(std::string_view line);

}  // namespace connectn::client
