#pragma once

#include <fmt/format.h>

#include <array>
#include <cstdint>
#include <string_view>

/// The server's log, on standard error. No token, key or chat text is ever passed to it.
namespace connectn::server::log {

enum class Level : std::uint8_t { debug, info, warning, error, off };
inline constexpr auto level_names =
    std::to_array<std::string_view>({"debug", "info", "warning", "error", "off"});

enum class Format : std::uint8_t { text, json };

/// Nothing is logged before this is called.
void start(Level level, Format format);
/// Gives standard error a moment to take what is waiting. Nothing is logged after this.
void stop();

/// How many lines standard error was too slow to take. Logging never waits for it.
std::uint64_t dropped_lines();

bool enabled(Level level);
void write_line(Level level, std::string_view text);
/// Whether the level's rate limit allows another line. Only the loop's thread may call this.
bool take_allowance(Level level);

template <typename... Args>
void write(Level level, fmt::format_string<Args...> format, Args&&... args) {
  if (enabled(level)) write_line(level, fmt::format(format, std::forward<Args>(args)...));
}

/// Use this for anything that a client can cause. Each level has its own rate limit, so that a
/// flood of connections neither fills the disk nor crowds out an error.
template <typename... Args>
void rate_limited(Level level, fmt::format_string<Args...> format, Args&&... args) {
  if (enabled(level) && take_allowance(level)) write(level, format, std::forward<Args>(args)...);
}

}  // namespace connectn::server::log
