#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "proto/json/codec.hpp"
#include "server/core/model/admin_command.hpp"
#include "server/core/model/close_reason.hpp"
#include "server/core/model/ids.hpp"

/// Everything that can happen to the core.
namespace connectn::server::input {

struct Request {
  ConnectionId from = 0;
  proto::RequestLine line;
};

/// A connection has ended, or is to be ended.
struct Disconnect {
  ConnectionId connection = 0;
  CloseReason reason = CloseReason::hung_up;
};

/// A deadline of this room has come.
struct RoomDue {
  std::string room;
};

/// Clocks have paused or resumed because of storage, and this room's connections must be told.
struct ClockUpdate {
  std::string room;
};

/// The computer has chosen its move for the position at `revision`.
struct BotMove {
  std::string room;
  std::int64_t revision = 0;
  /// There is no column if the computer swaps sides.
  std::optional<int> column;
  /// How long the search took, which is all that the computer's clock is charged.
  Millis thought{};
};

/// The one answer to a search that is not a review.
struct AnalysisDone {
  using Answer = std::variant<proto::Analysis, proto::Puzzle, proto::NoPuzzle, proto::Verdict>;

  ConnectionId connection = 0;
  std::int64_t serial = 0;
  Answer answer;
};

/// A review has searched a position, or has come to its verdict.
struct ReviewStep {
  ConnectionId connection = 0;
  std::int64_t serial = 0;
  std::variant<proto::ReviewProgress, proto::Review> news;
};

struct Admin {
  /// Matches the reply to this command.
  std::int64_t serial = 0;
  /// The command is taken out if its handler throws, and the host then gets a failure.
  std::optional<AdminCommand> command;
};

/// Work on this room threw an exception. The room is quarantined until the server next starts.
struct RoomFault {
  std::string room;
};

/// A deadline of this tournament has come.
struct TournamentDue {
  TournamentId tournament = 0;
};

/// Handling a TournamentDue threw an exception. The tournament pairs nobody until the server next
/// starts.
struct TournamentFault {
  TournamentId tournament = 0;
};

using Any = std::variant<Request, Disconnect, RoomDue, ClockUpdate, BotMove, AnalysisDone,
                         ReviewStep, Admin, RoomFault, TournamentDue, TournamentFault>;

}  // namespace connectn::server::input

namespace connectn::server {

using Input = input::Any;

}  // namespace connectn::server
