#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "common/game/board.hpp"
#include "common/puzzle/maker.hpp"
#include "proto/json/codec.hpp"
#include "server/core/model/admin_command.hpp"
#include "server/core/model/archive_query.hpp"
#include "server/core/model/close_reason.hpp"
#include "server/core/model/ids.hpp"
#include "server/core/model/notification.hpp"
#include "server/core/model/stored.hpp"

namespace connectn::server {

/// An encoded line, given as its place in `Effects::text`. Any number of sends can share one line.
struct Line {
  std::size_t offset = 0;
  std::size_t size = 0;
};

enum class LineKind : std::uint8_t { reply, event };

struct Send {
  ConnectionId to = 0;
  LineKind kind = LineKind::reply;
  Line line;
};

struct Close {
  ConnectionId connection = 0;
  CloseReason reason = CloseReason::hung_up;
};

/// A reply that needs the archive. `output` is the place kept for it among the sends.
struct ArchiveRead {
  ConnectionId from = 0;
  proto::MaybeId id;
  ArchiveQuery query;
  std::size_t output = 0;
};

/// A position for the computer to move in.
struct BotTask {
  std::string room;
  std::int64_t revision = 0;
  Board board;
  Seat seat = Seat::o;
  int level = 1;
  std::optional<Millis> clock_left;
  Millis increment{};
  std::uint64_t seed = 0;
  std::optional<SwapState> swap;
};

/// Cancels the room's task, if it has one, and gives it the new one, if there is one.
struct BotOrder {
  RoomId room = 0;
  std::optional<BotTask> task;
};

/// What a review needs to know about a game, beyond its moves.
struct ReviewOptions {
  Seat first = Seat::x;
  int given = 0;
  bool swap_rule = false;
  /// Whether each position's evaluations are sent as they are found.
  bool sends_columns = true;
};

/// A new puzzle, and what its message says besides.
struct PuzzleWish {
  puzzle::Order order;
  std::optional<puzzle::Progress> progress;
  std::optional<std::string> day;
};

/// The puzzle that a given position is.
struct PuzzleInPosition {};

/// A move to judge: in a puzzle if it has `in`, and otherwise at a turning point of a review.
struct AttemptToJudge {
  int column = 0;
  std::optional<int> in;
  std::optional<int> played;
};

struct EvaluateColumns {};

/// A search that one connection has asked for.
struct AnalysisTask {
  using Question =
      std::variant<EvaluateColumns, ReviewOptions, PuzzleWish, PuzzleInPosition, AttemptToJudge>;

  /// Tells this analysis from the connection's earlier ones, whose results are no longer wanted.
  std::int64_t serial = 0;
  /// The position, or the end of the game to review.
  Board board;
  Question question;
};

/// Cancels the connection's analysis, if it has one, and gives it the new one, if there is one.
struct AnalysisOrder {
  ConnectionId connection = 0;
  std::optional<AnalysisTask> task;
};

/// What happened, for the metrics and the log.
struct TurnStats {
  std::uint64_t moves = 0;
  std::vector<proto::ErrorCode> errors;
  std::vector<EndReason> endings;
  std::vector<std::string> log_lines;
};

/// All that the core wants done. Nothing else in here may happen until `changes` has been stored.
struct Effects {
  Changes changes;
  std::string text;
  std::vector<std::variant<Send, Close>> outputs;
  std::vector<ArchiveRead> archive_reads;
  /// The codes of new rooms and tournaments. If the store has one of them, none of these effects
  /// may happen.
  std::vector<std::string> new_codes;
  std::vector<BotOrder> bot_orders;
  std::vector<AnalysisOrder> analysis_orders;
  std::vector<Notification> notifications;
  /// Each reply comes with the serial of the command that it answers.
  std::vector<std::pair<std::int64_t, AdminReply>> admin_replies;
  TurnStats stats;

  Line encode(const proto::Message& message, const proto::MaybeId& id = {});
  /// A copy of `line` with a request's id added, which makes the copy that request's reply.
  Line with_id(Line line, const proto::MaybeId& id);
  /// A copy of a `standings` line, with one entrant's own standing added as `you`.
  Line with_you(Line standings, const proto::Standing& you);
  void reply(ConnectionId to, Line line) { outputs.emplace_back(Send{to, LineKind::reply, line}); }
  void event(ConnectionId to, Line line) { outputs.emplace_back(Send{to, LineKind::event, line}); }
  std::string_view view(Line line) const;

  /// Empties the effects but keeps their memory, so that a steady load allocates nothing.
  void clear();
};

}  // namespace connectn::server
