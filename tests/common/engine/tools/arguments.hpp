#pragma once

#include <charconv>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <string_view>
#include <vector>

namespace connectn::test {

/// The positional arguments of a small tool. A wrong call prints the usage and exits with 2.
class Arguments {
 public:
  Arguments(int argc, char** argv, std::string_view usage)
      : words_(argv + 1, argv + argc), usage_(usage) {
    if (words_.empty() || words_.front() != "--help") return;
    std::cout << usage_;
    std::exit(0);
  }

  std::string_view text(std::size_t index) const {
    if (index >= words_.size()) refuse("an argument is missing");
    return words_[index];
  }

  int number(std::size_t index, int by_default) const {
    if (index >= words_.size()) return by_default;
    const std::string_view word = words_[index];
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size() || value < 1) {
      refuse("'" + std::string(word) + "' is not a positive whole number");
    }
    return value;
  }

  [[noreturn]] void refuse(std::string_view why) const {
    std::cerr << why << '\n' << usage_;
    std::exit(2);
  }

 private:
  std::vector<std::string_view> words_;
  std::string_view usage_;
};

/// Processor time so far, which other programs on the machine disturb less than the wall clock.
inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

}  // namespace connectn::test
