#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Over Under: guess how a number from 1 to 10 will compare with 5.
namespace connectn::client {

enum class Guess : std::uint8_t { over, under, equal };

inline constexpr std::array<std::string_view, 3> guess_labels{"Over 5", "Under 5", "Equal to 5"};

/// Reads a guess such as `over`, `o` or `Over 5`, in any letter case.
std::optional<Guess> parse_guess(std::string_view text);

int draw_number();
bool is_correct(Guess guess, int number);

/// Such as "The number was 7. Correct!"
std::string verdict_text(Guess guess, int number);

}  // namespace connectn::client
