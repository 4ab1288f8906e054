#pragma once

#include <string>

#include "common/puzzle/puzzle.hpp"

/// How a puzzle is passed on to another person or to a program.
namespace connectn::client {

/// Such as "connectn puzzle 2233".
std::string command_for(const puzzle::Puzzle& puzzle);

/// That command, and the path of the same puzzle on any server's page, in lines.
std::string sharing_text(const puzzle::Puzzle& puzzle);

/// The puzzle as `--json` prints it, on one line.
std::string json_text(const puzzle::Puzzle& puzzle);

}  // namespace connectn::client
