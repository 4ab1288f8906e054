#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>

#include "client/game/engine.hpp"

/// The line that a program reads, and the one that it prints.
namespace connectn::client {

/// One JSON object and a newline. The program may take `overage` beyond its time, if it asks.
std::string turn_line(const Turn& turn, Millis overage);

/// Whether a printed line is the word with which a program asks for its overage.
bool asks_for_overage(std::string_view line);

/// A number or `swap`, as a program printed it.
struct PrintedMove {
  /// Is empty if the program printed `swap`.
  std::optional<double> number;
};

/// Takes `3`, `3.0`, `+3` and `"3"` with any spaces around. Nothing if the line is other words.
std::optional<PrintedMove> parse_printed_move(std::string_view line);

/// The error ends the sentence "It printed 9, but ...".
std::expected<Choice, std::string> check_move(const PrintedMove& move, const Turn& turn);

}  // namespace connectn::client
