#include <algorithm>
#include <iostream>
#include <optional>
#include <string_view>

#include "client/offline/offline_game.hpp"
#include "client/offline/whole_number.hpp"

namespace {

constexpr int max_side = 1000;

std::optional<int> read_positive(std::string_view name, std::string_view argument) {
  const std::optional<int> value = connectn::offline::whole_number(argument);
  if (value > 0) return value;
  std::cerr << name << " must be a positive whole number, not \"" << argument << "\".\n";
  return std::nullopt;
}

std::optional<int> read_side(std::string_view name, std::string_view argument) {
  const std::optional<int> value = read_positive(name, argument);
  if (!value || *value <= max_side) return value;
  std::cerr << name << " must be at most " << max_side << ", not " << argument << ".\n";
  return std::nullopt;
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  if (argc != 4) {
    std::cout << (argc < 4 ? "Not enough" : "Too many") << " arguments entered\n"
              << "Usage connectn.out num_rows num_columns "
                 "number_of_pieces_in_a_row_needed_to_win\n";
    // The checkers that people run on this program take any other status for a crash.
    return 0;
  }

  const auto rows = read_side("num_rows", argv[1]);
  const auto cols = read_side("num_columns", argv[2]);
  const auto n = read_positive("number_of_pieces_in_a_row_needed_to_win", argv[3]);
  if (!rows || !cols || !n) return 2;

  // Every N beyond the longest side gives the same unwinnable game.
  const connectn::Shape shape{*rows, *cols, std::min(*n, max_side + 1)};
  if (connectn::offline::play_offline(shape, std::cin, std::cout)) return 0;
  std::cerr << "\nThe input ended before the game did.\n";
  return 1;
}
