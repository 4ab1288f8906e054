#pragma once

#include <functional>

namespace connectn::engine {

/// Asked by a search about once a millisecond; true ends it. The engine reads no clock, so
/// deadlines, cancelling and progress reports all belong to whoever supplies this.
using ShouldStop = std::function<bool()>;

}  // namespace connectn::engine
