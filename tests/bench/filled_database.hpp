#pragma once

#include <string>

/// Databases that look as if a server had been running for a long time.
namespace connectn::bench {

/// With players, every game is a rated one between two of them. Without, it is between guests.
void fill_database(const std::string& database, int games, int players);

/// Games and players count from 1.
std::string code_of_game(int number);
std::string name_of_player(int number);
std::string key_of_player(int number);

}  // namespace connectn::bench
