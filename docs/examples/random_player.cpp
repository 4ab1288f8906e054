// Plays any open column, and needs no library:
//   g++ -O2 -o random_player random_player.cpp && connectn duel ./random_player level:1

#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

// The numbers in a list of the turn, such as "legal":[0,1,2].
std::vector<int> numbers(const std::string& turn, const std::string& name) {
  const std::string label = '"' + name + "\":[";
  std::istringstream list(turn.substr(turn.find(label) + label.size()));
  std::vector<int> found;
  for (int number = 0; list >> number;) {
    found.push_back(number);
    if (list.get() != ',') break;
  }
  return found;
}

int main() {
  std::mt19937 random(std::random_device{}());
  for (std::string turn; std::getline(std::cin, turn);) {
    const std::vector<int> legal = numbers(turn, "legal");
    // Without the flush, the answer would wait in a buffer until the time is up.
    std::cout << legal[random() % legal.size()] << '\n' << std::flush;
  }
}
