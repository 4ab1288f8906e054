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

void complain(const Console& console, std::string_view message);

/// Such as "1200000 nodes in 0.200 s (6.0 million a second)".
std::string work_text(std::uint64_t nodes, Seconds time);

/// The board that a position leads to, or what is wrong with it. A game that has been won counts
/// as wrong, since there is no move left to judge.
std::expected<Board, std::string> read_position(std::string_view text, const Shape& shape);

/// What `--threads` asks for, or its default.
std::size_t thread_count(const Options& options);

/// Runs a command with the bytes that `--hash` grants, and explains if the system has not got them.
int run_with_memory(const Options& options, const Console& console,
                    const std::function<int(std::size_t)>& command);

}  // namespace connectn::client::analysis
