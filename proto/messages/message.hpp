#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "common/game_types.hpp"
#include "proto/basics.hpp"
#include "proto/words.hpp"

/// What a server says. docs/protocol.md gives the meaning of each field.
namespace connectn::proto {

struct Player {
  std::string name;
  bool connected = false;
  int wins = 0;
  std::optional<int> bot;
  std::optional<Millis> claim_in;
  bool operator==(const Player&) const = default;
};

/// A seat that nobody has taken yet has no player.
using Players = PerSeat<std::optional<Player>>;

struct ClockState {
  TimeControl control;
  PerSeat<Millis> left;
  bool running = false;
  bool operator==(const ClockState&) const = default;
};

struct StandingOffer {
  Seat by = Seat::x;
  /// Nothing for a kind that is newer than this program.
  std::optional<OfferKind> what;
  bool operator==(const StandingOffer&) const = default;
};

struct Ending {
  std::optional<Seat> winner;
  /// Nothing for a reason that is newer than this program.
  std::optional<EndReason> reason;
  std::vector<Cell> cells;
  bool operator==(const Ending&) const = default;
};

struct Welcome {
  static constexpr std::string_view type = "welcome";
  int protocol = protocol_version;
  std::string server;
  std::vector<std::string> features;
  std::string hint;
  bool operator==(const Welcome&) const = default;
};

struct Joined {
  static constexpr std::string_view type = "joined";
  std::string room;
  std::optional<Seat> seat;
  std::optional<std::string> token;
  bool operator==(const Joined&) const = default;
};

struct State {
  static constexpr std::string_view type = "state";
  std::string room;
  Shape shape;
  int game = 1;
  std::int64_t revision = 0;
  Status status = Status::waiting;
  int ply = 0;
  std::optional<Seat> turn;
  /// Top row first.
  std::vector<std::string> board;
  std::optional<Cell> last;
  Players players;
  int spectators = 0;
  std::optional<ClockState> clock;
  std::optional<StandingOffer> offer;
  std::optional<Ending> result;
  bool operator==(const State&) const = default;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  Seat from = Seat::x;
  std::string name;
  std::string text;
  bool operator==(const Chat&) const = default;
};

struct ListedRoom {
  std::string room;
  Shape shape;
  Status status = Status::waiting;
  Players players;
  std::optional<ClockState> clock;
  bool operator==(const ListedRoom&) const = default;
};

struct Rooms {
  static constexpr std::string_view type = "rooms";
  std::vector<ListedRoom> rooms;
  bool more = false;
  bool operator==(const Rooms&) const = default;
};

struct Record {
  static constexpr std::string_view type = "record";
  std::string room;
  int game = 1;
  Shape shape;
  Seat first = Seat::x;
  std::vector<int> moves;
  Players players;
  std::optional<Ending> result;
  bool operator==(const Record&) const = default;
};

struct Left {
  static constexpr std::string_view type = "left";
  bool operator==(const Left&) const = default;
};

/// The room that this connection was in has closed. The connection stays open.
struct Closed {
  static constexpr std::string_view type = "closed";
  std::string room;
  std::string message;
  bool operator==(const Closed&) const = default;
};

struct Pong {
  static constexpr std::string_view type = "pong";
  bool operator==(const Pong&) const = default;
};

/// Its examples are always those of `example_requests`.
struct Help {
  static constexpr std::string_view type = "help";
  bool operator==(const Help&) const = default;
};

struct Error {
  static constexpr std::string_view type = "error";
  ErrorCode code = ErrorCode::other;
  std::string message;
  bool operator==(const Error&) const = default;
};

struct Bye {
  static constexpr std::string_view type = "bye";
  ByeReason reason = ByeReason::other;
  std::string message;
  bool operator==(const Bye&) const = default;
};

/// A message of a type that is newer than this program.
struct Unknown {
  static constexpr std::string_view type = "unknown";
  bool operator==(const Unknown&) const = default;
};

using Message = std::variant<Welcome, Joined, State, Chat, Rooms, Record, Left, Closed, Pong, Help,
                             Error, Bye, Unknown>;

}  // namespace connectn::proto
