#include "client/analysis/reporting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <limits>
#include <new>
#include <thread>
#include <utility>

#include "client/platform/system/tty.hpp"
#include "common/game/notation.hpp"

namespace connectn::client::analysis {

Console standard_console() {
  // `std::cin` can tell whether more lines are waiting only if it has a buffer of its own.
  std::ios::sync_with_stdio(false);
  return {std::cout, std::cerr, is_terminal(StandardStream::error)};
}

void complain(const Console& console, std::string_view message) {
  console.err << "connectn: " << message << '\n';
}

std::string work_text(std::uint64_t nodes, Seconds time) {
  const double rate = time.count() > 0 ? static_cast<double>(nodes) / time.count() : 0;
  return fmt::format("{} nodes in {:.3f} s ({:.1f} million a second)", nodes, time.count(),
                     rate / 1e6);
}

std::expected<Board, std::string> read_position(std::string_view text, const Shape& shape) {
  auto board = parse_position(text, shape);
  if (!board) return std::unexpected(describe(board.error()));
  if (board->winner()) {
    return std::unexpected(fmt::format("move {}: column {} wins, so the game is over", board->ply(),
                                       board->moves().back() + 1));
  }
  return std::move(*board);
}

std::size_t thread_count(const Options& options) {
  // More threads would gain little on one position, and would crowd a shared machine.
  constexpr std::size_t most_by_default = 8;
  return options.threads.value_or(
      std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most_by_default));
}

int run_with_memory(const Options& options, const Console& console,
                    const std::function<int(std::size_t)>& command) {
  constexpr std::size_t megabyte = std::size_t{1} << 20;
  constexpr std::size_t most_megabytes = std::numeric_limits<std::size_t>::max() / megabyte;
  const std::size_t megabytes = options.hash_megabytes.value_or(64);
  try {
    return command(std::min(megabytes, most_megabytes) * megabyte);
  } catch (const std::bad_alloc&) {
    complain(console, fmt::format("cannot get {} MB of memory; try a smaller --hash", megabytes));
    return exit_failure;
  }
}

}  // namespace connectn::client::analysis
