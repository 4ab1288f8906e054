// Stands in for libFuzzer's main: gives a fuzz target each file of a folder once.

#include <cstdint>
#include <filesystem>
#include <iostream>
#include <vector>

#include "tests/support/temp_folder.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) try {
  if (argc != 2) {
    std::cerr << "Usage: " << argv[0] << " FOLDER\n";
    return 2;
  }
  int replayed = 0;
  for (const auto& file : std::filesystem::directory_iterator(argv[1])) {
    std::cerr << file.path().string() << '\n';
    const std::string content = connectn::test::read_file(file.path());
    // A vector has no terminator, so that reading one byte too far is caught.
    const std::vector<std::uint8_t> input(content.begin(), content.end());
    LLVMFuzzerTestOneInput(input.data(), input.size());
    ++replayed;
  }
  std::cerr << "Replayed " << replayed << " inputs.\n";
  return replayed > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
