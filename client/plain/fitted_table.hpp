#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Lists for people, which fit a terminal of the usual width without losing a character.
namespace connectn::client {

inline constexpr int list_width = 80;

/// Lines the cells up in columns, and returns the text of each row. Where the table would be too
/// wide, the cells of the widest columns go on in further lines.
std::vector<std::string> fitted_rows(const std::vector<std::vector<std::string>>& rows);

/// An indented command. A long one is broken with backslashes, so that a shell still takes it.
std::string fitted_command(std::string_view command);

std::string fitted_sentence(std::string_view sentence);

}  // namespace connectn::client
