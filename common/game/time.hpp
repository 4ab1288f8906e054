#pragma once

#include <chrono>

namespace connectn {

using Millis = std::chrono::milliseconds;

/// A moment on a monotonic clock. Game logic is told the time and never reads it.
using TimePoint = std::chrono::time_point<std::chrono::steady_clock, Millis>;

/// A moment on the calendar, for what has to outlast the process.
using WallTime = std::chrono::sys_time<Millis>;

}  // namespace connectn
