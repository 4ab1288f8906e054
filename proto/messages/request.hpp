#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/messages/connection_messages.hpp"
#include "proto/messages/enum_names.hpp"
#include "proto/messages/fields.hpp"
#include "proto/messages/ladder_messages.hpp"
#include "proto/messages/player_requests.hpp"
#include "proto/messages/puzzle_requests.hpp"
#include "proto/messages/tournament_requests.hpp"

/// What a client can ask. docs/protocol.md says what each request does.
/// Room codes are in upper case and tokens in lower case, but need not be well formed.
/// `help` shows each type's `example()`, or else its defaults.
namespace connectn::proto::request {

/// The revision of the last `state` that the sender saw. If the game has changed since then, the
/// request is refused as `stale`. A request without a revision is not checked.
using Revision = std::optional<std::int64_t>;

struct Create {
  static constexpr std::string_view type = "create";
  Settings settings;
  std::optional<std::string> name;
  bool is_public = false;
  /// Who moves first. By default X does, but a rated game without the swap rule draws lots.
  std::optional<FirstMover> first;
  std::optional<int> bot;
  std::optional<std::string> token;
  /// Makes the room a challenge, which only the registered player with this name can join.
  std::optional<std::string> opponent;

  static constexpr FieldTable fields{
      Field{"", &Create::settings, as::Flattened{}},
      Field{"name", &Create::name, as::name},
      Field{"public", &Create::is_public, as::Boolean{}, Presence::unless_default},
      Field{"first", &Create::first, as::EnumName{}},
      Field{"bot", &Create::bot, as::Integer{1, Bounds::bot_level}},
      Field{"token", &Create::token, as::Token{}},
      Field{"opponent", &Create::opponent, as::name},
  };
  static Create example() { return {.name = "Ada"}; }
  bool operator==(const Create&) const = default;
};

struct Join {
  static constexpr std::string_view type = "join";
  std::string room;
  std::optional<std::string> name;
  std::optional<std::string> token;

  static constexpr FieldTable fields{
      Field{"room", &Join::room, as::RoomCode{}},
      Field{"name", &Join::name, as::name},
      Field{"token", &Join::token, as::Token{}},
  };
  static Join example() { return {.room = "K7M2QX", .name = "Bo"}; }
  bool operator==(const Join&) const = default;
};

struct Match {
  static constexpr std::string_view type = "match";
  Settings settings;
  std::optional<std::string> name;
  std::optional<std::string> token;
  /// As in `Resume`.
  bool automatic = false;

  static constexpr FieldTable fields{
      Field{"", &Match::settings, as::Flattened{}},
      Field{"name", &Match::name, as::name},
      Field{"token", &Match::token, as::Token{}},
      Field{"automatic", &Match::automatic, as::Boolean{}, Presence::unless_default},
  };
  static Match example() {
    return {.settings = {.clock = TimeControl{Millis(180'000), Millis(2'000)}}, .name = "Ada"};
  }
  bool operator==(const Match&) const = default;
};

struct Watch {
  static constexpr std::string_view type = "watch";
  std::string room;

  static constexpr FieldTable fields{Field{"room", &Watch::room, as::RoomCode{}}};
  static Watch example() { return {.room = "K7M2QX"}; }
  bool operator==(const Watch&) const = default;
};

struct Resume {
  static constexpr std::string_view type = "resume";
  std::string room;
  /// The seat's token. A player who is logged in can leave it out.
  std::optional<std::string> token;
  /// The client is returning by itself, so it must not take the seat from another device.
  bool automatic = false;

  static constexpr FieldTable fields{
      Field{"room", &Resume::room, as::RoomCode{}},
      Field{"token", &Resume::token, as::Token{.must_be_well_formed = false}},
      Field{"automatic", &Resume::automatic, as::Boolean{}, Presence::unless_default},
  };
  static Resume example() {
    return {.room = "K7M2QX", .token = "00112233445566778899aabbccddeeff"};
  }
  bool operator==(const Resume&) const = default;
};

struct Leave {
  static constexpr std::string_view type = "leave";
  bool operator==(const Leave&) const = default;
};

struct Move {
  static constexpr std::string_view type = "move";
  int column = 0;
  Revision revision;

  static constexpr FieldTable fields{
      Field{"column", &Move::column, as::Column{}},
      Field{"revision", &Move::revision, as::revision},
  };
  static Move example() { return {.column = 3}; }
  bool operator==(const Move&) const = default;
};

struct Swap {
  static constexpr std::string_view type = "swap";
  Revision revision;

  static constexpr FieldTable fields{Field{"revision", &Swap::revision, as::revision}};
  bool operator==(const Swap&) const = default;
};

struct Resign {
  static constexpr std::string_view type = "resign";
  Revision revision;
  /// A client gives this when it resigns for a program that has failed.
  std::optional<ForfeitCause> cause;

  static constexpr FieldTable fields{
      Field{"revision", &Resign::revision, as::revision},
      Field{"cause", &Resign::cause, as::EnumName{}},
  };
  bool operator==(const Resign&) const = default;
};

struct Abort {
  static constexpr std::string_view type = "abort";
  Revision revision;

  static constexpr FieldTable fields{Field{"revision", &Abort::revision, as::revision}};
  bool operator==(const Abort&) const = default;
};

struct Offer {
  static constexpr std::string_view type = "offer";
  OfferKind what = OfferKind::draw;
  Revision revision;

  static constexpr FieldTable fields{
      Field{"what", &Offer::what, as::EnumName{}},
      Field{"revision", &Offer::revision, as::revision},
  };
  static Offer example() { return {.what = OfferKind::draw}; }
  bool operator==(const Offer&) const = default;
};

struct Accept {
  static constexpr std::string_view type = "accept";
  OfferKind what = OfferKind::draw;
  Revision revision;

  static constexpr FieldTable fields{
      Field{"what", &Accept::what, as::EnumName{}},
      Field{"revision", &Accept::revision, as::revision},
  };
  static Accept example() { return {.what = OfferKind::rematch}; }
  bool operator==(const Accept&) const = default;
};

struct Decline {
  static constexpr std::string_view type = "decline";
  OfferKind what = OfferKind::draw;
  Revision revision;

  static constexpr FieldTable fields{
      Field{"what", &Decline::what, as::EnumName{}},
      Field{"revision", &Decline::revision, as::revision},
  };
  static Decline example() { return {.what = OfferKind::takeback}; }
  bool operator==(const Decline&) const = default;
};

struct Claim {
  static constexpr std::string_view type = "claim";
  Revision revision;

  static constexpr FieldTable fields{Field{"revision", &Claim::revision, as::revision}};
  bool operator==(const Claim&) const = default;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  std::string text;

  static constexpr FieldTable fields{Field{"text", &Chat::text, as::chat_text}};
  static Chat example() { return {.text = "Good game!"}; }
  bool operator==(const Chat&) const = default;
};

struct State {
  static constexpr std::string_view type = "state";
  bool operator==(const State&) const = default;
};

struct Record {
  static constexpr std::string_view type = "record";
  std::string room;
  std::optional<int> game;

  static constexpr FieldTable fields{
      Field{"room", &Record::room, as::RoomCode{}},
      Field{"game", &Record::game, as::ordinal},
  };
  static Record example() { return {.room = "K7M2QX", .game = 1}; }
  bool operator==(const Record&) const = default;
};

struct List {
  static constexpr std::string_view type = "list";
  bool operator==(const List&) const = default;
};

struct Ping {
  static constexpr std::string_view type = "ping";
  /// Asks the server to drop this connection whenever the client stays silent for this long.
  std::optional<Millis> within;
  /// A random id that a client keeps through its reconnections. With it, an `automatic` request can
  /// tell the client's own dead connection from another device.
  std::optional<std::string> client;
  /// Says whether the person has turned away from this connection, as from a hidden tab. Their
  /// phone is then notified even of the game in which the connection sits.
  std::optional<bool> away;

  static constexpr FieldTable fields{
      Field{"within", &Ping::within, as::Seconds{10, 300}},
      Field{"client", &Ping::client, as::Token{}},
      Field{"away", &Ping::away, as::Boolean{}},
  };
  bool operator==(const Ping&) const = default;
};

struct Help {
  static constexpr std::string_view type = "help";
  bool operator==(const Help&) const = default;
};

struct Analyze {
  static constexpr std::string_view type = "analyze";
  Shape shape;
  std::vector<int> moves;

  static constexpr FieldTable fields{
      Field{"", &Analyze::shape, as::Flattened{}},
      Field{"moves", &Analyze::moves, as::List{as::Column{}}},
  };
  static Analyze example() { return {.moves = {3, 3}}; }
  bool operator==(const Analyze&) const = default;
};

struct Review {
  static constexpr std::string_view type = "review";
  Shape shape;
  std::vector<int> moves;
  /// As in a `record`: the owner of the first piece.
  Seat first = Seat::x;
  /// How many of the moves came from the room's opening.
  int given = 0;
  /// Whether the game had the swap rule, used or not.
  bool swap = false;

  static constexpr FieldTable fields{
      Field{"", &Review::shape, as::Flattened{}},
      Field{"moves", &Review::moves, as::List{as::Column{}}},
      Field{"first", &Review::first, as::EnumName{}, Presence::unless_default},
      Field{"given", &Review::given, as::count, Presence::unless_default},
      Field{"swap", &Review::swap, as::Boolean{}, Presence::unless_default},
  };
  static Review example() { return {.moves = {3, 3, 2, 2, 4, 4, 1}}; }
  bool operator==(const Review&) const = default;
};

using Any =
    std::variant<Create, Join, Match, Watch, Resume, Leave, Move, Swap, Resign, Abort, Offer,
                 Accept, Decline, Claim, Chat, State, Record, List, Ping, Help, Analyze, Review,
                 Register, Login, Profile, Games, Mine, Leaderboard, Organize, Enter, Withdraw,
                 Start, Stop, Remove, Export, Follow, StartTls, Handover, Takeover, Reject, Unblock,
                 Alerts, Notify, Unregister, Position, Puzzle, Attempt, Lesson>;

}  // namespace connectn::proto::request

namespace connectn::proto {

using Request = request::Any;

template <typename... Types>
bool is_one_of(const Request& request) {
  return (std::holds_alternative<Types>(request) || ...);
}

/// Sets the revision of a request that has one, and leaves any other request unchanged.
void set_revision(Request& request, std::int64_t revision);

/// One request of each type.
const std::vector<Request>& example_requests();

}  // namespace connectn::proto
