#pragma once

#include <cstdint>
#include <string>

#include "common/game/rules.hpp"
#include "proto/messages/message.hpp"

namespace connectn::proto {

/// What the sentences about a refusal may mention.
struct RefusalFacts {
  int cols = 0;
  std::int64_t revision = 0;
  /// The name by which the reader knows the player to move.
  std::string mover;
  /// The column that was tried, from 0.
  int column = 0;
};

/// Why no game can have these settings, in words that suit a player too.
Error rules_error(RulesFault fault);

/// A refusal as the protocol gives it, where columns count from 0.
Error refusal_error(Refusal refusal, const RefusalFacts& facts);

/// A refusal as a player is told it, where columns count from 1.
std::string refusal_text(Refusal refusal, const RefusalFacts& facts);

}  // namespace connectn::proto
