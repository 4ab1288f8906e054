#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <string>
#include <string_view>

#include "client/analysis/commands.hpp"
#include "client/analysis/progress.hpp"

namespace connectn::client::analysis {

/// Writes "connectn: " and the message to the error stream.
void complain(const Console& console, std::string_view message);

/// Such as "1200000 nodes in 0.200 s (6.0 million a second)".
std::string work_text(std::uint64_t nodes, Seconds time);

/// The board that a position leads to, or what is wrong with the position. A game that has been won
/// is refused, since there is no move left to evaluate.
std::expected<Board, std::string> read_position(std::string_view text, const Shape& shape);

/// What `--threads` asks for, or its default.
std::size_t thread_count(const Options& options);

/// Calls `command` with the number of bytes that `--hash` allows, and prints an error if the system
/// cannot provide that much memory. Returns the exit status.
int run_with_memory(const Options& options, const Console& console,
                    const std::function<int(std::size_t)>& command);

}  // namespace connectn::client::analysis
