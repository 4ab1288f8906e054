#include "client/menu/over_under.hpp"

#include <fmt/format.h>

#include "client/platform/system/random.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

std::optional<Guess> parse_guess(std::string_view text) {
  const std::string typed = proto::ascii_lower(proto::trimmed(text));
  for (std::size_t index = 0; index < guess_labels.size(); ++index) {
    const std::string label = proto::ascii_lower(guess_labels[index]);
    if (typed == label || typed == label.substr(0, label.find(' ')) ||
        typed == label.substr(0, 1)) {
      return static_cast<Guess>(index);
    }
  }
  return std::nullopt;
}

int draw_number() { return random_between(1, 10); }

bool is_correct(Guess guess, int number) {
  if (number == 5) return guess == Guess::equal;
  return guess == (number > 5 ? Guess::over : Guess::under);
}

std::string verdict_text(Guess guess, int number) {
  return fmt::format("The number was {}. {}", number,
                     is_correct(guess, number) ? "Correct!" : "Incorrect.");
}

}  // namespace connectn::client
