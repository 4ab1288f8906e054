#include "client/game/engine.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "client/platform/system/random.hpp"

namespace connectn::client {

std::string_view name_of(Forfeit::Cause cause) {
  switch (cause) {
    case Forfeit::Cause::crash: return "crash";
    case Forfeit::Cause::illegal: return "illegal";
    case Forfeit::Cause::silence: return "silence";
  }
  std::unreachable();
}

std::string forfeit_text(std::string_view who, const Forfeit& forfeit) {
  return fmt::format(
      "{} forfeits ({}{}) {}. {}", who, name_of(forfeit.cause),
      forfeit.cause == Forfeit::Cause::illegal ? " answer" : "",
      forfeit.position == "-" ? "on the empty board" : "at position " + forfeit.position,
      forfeit.detail);
}

std::uint64_t random_seed() {
  return static_cast<std::uint64_t>(random_between(0, std::numeric_limits<int>::max()));
}

}  // namespace connectn::client
