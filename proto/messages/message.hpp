#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/messages/fields.hpp"
#include "proto/messages/request.hpp"
#include "proto/messages/words.hpp"

/// What a server says. docs/protocol.md gives the meaning of each field.
namespace connectn::proto {

struct Player {
  std::string name;
  bool connected = false;
  int wins = 0;
  std::optional<int> bot;
  std::optional<Millis> claim_in;

  static constexpr auto fields() {
    return std::tuple{
        Field{"name", &Player::name, as::name},
        Field{"connected", &Player::connected, as::Boolean{}},
        Field{"wins", &Player::wins, as::count},
        Field{"bot", &Player::bot, as::ordinal},
        Field{"claim_in", &Player::claim_in, as::Milliseconds{}},
    };
  }
  bool operator==(const Player&) const = default;
};

/// A seat that nobody has taken yet has no player.
using Players = PerSeat<std::optional<Player>>;

template <>
inline constexpr auto fields_of<Players> = std::tuple{
    Field{"X", &Players::x, as::Object{"player"}},
    Field{"O", &Players::o, as::Object{"player"}},
};

struct ClockState {
  TimeControl control;
  PerSeat<Millis> left;
  bool running = false;

  static constexpr auto fields() {
    return std::tuple{
        Field{"", &ClockState::control, as::Flattened{}},
        Field{"", &ClockState::left, as::Flattened{}},
        Field{"running", &ClockState::running, as::Boolean{}},
    };
  }
  bool operator==(const ClockState&) const = default;
};

struct StandingOffer {
  Seat by = Seat::x;
  /// Nothing for a kind that is newer than this program.
  std::optional<OfferKind> what;

  static constexpr auto fields() {
    return std::tuple{
        Field{"by", &StandingOffer::by, as::Word{}},
        Field{"what", &StandingOffer::what, as::OpenWord{}},
    };
  }
  bool operator==(const StandingOffer&) const = default;
};

struct Ending {
  std::optional<Seat> winner;
  /// Nothing for a reason that is newer than this program.
  std::optional<EndReason> reason;
  std::vector<Cell> cells;

  static constexpr auto fields() {
    return std::tuple{
        Field{"winner", &Ending::winner, as::Word{}, Presence::nullable},
        Field{"reason", &Ending::reason, as::OpenWord{}},
        Field{"cells", &Ending::cells, as::List{as::Object{"cell"}}, Presence::unless_default},
    };
  }
  bool operator==(const Ending&) const = default;
};

/// Where a server's pages are.
struct WebAddress {
  std::optional<int> port;
  std::optional<int> tls_port;
  /// What links begin with, if the host has said.
  std::optional<std::string> url;

  static constexpr auto fields() {
    return std::tuple{
        Field{"port", &WebAddress::port, as::port},
        Field{"tls_port", &WebAddress::tls_port, as::port},
        Field{"url", &WebAddress::url, as::Sentence{}},
    };
  }
  bool operator==(const WebAddress&) const = default;
};

struct Welcome {
  static constexpr std::string_view type = "welcome";
  int protocol = protocol_version;
  std::string server;
  std::vector<std::string> features;
  std::string hint;
  std::optional<WebAddress> web;

  static constexpr auto fields() {
    return std::tuple{
        Field{"protocol", &Welcome::protocol, as::ordinal},
        Field{"server", &Welcome::server, as::Sentence{}},
        Field{"features", &Welcome::features, as::List{as::Sentence{}}},
        Field{"hint", &Welcome::hint, as::Sentence{}},
        Field{"web", &Welcome::web, as::Object{"web"}},
    };
  }
  bool operator==(const Welcome&) const = default;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  Seat from = Seat::x;
  std::string name;
  std::string text;

  static constexpr auto fields() {
    return std::tuple{
        Field{"from", &Chat::from, as::Word{}},
        Field{"name", &Chat::name, as::name},
        Field{"text", &Chat::text, as::chat_text},
    };
  }
  bool operator==(const Chat&) const = default;
};

struct Joined {
  static constexpr std::string_view type = "joined";
  std::string room;
  std::optional<Seat> seat;
  std::optional<std::string> token;
  /// What was last said in the room, oldest first.
  std::vector<Chat> chat;

  static constexpr auto fields() {
    return std::tuple{
        Field{"room", &Joined::room, as::RoomCode{}},
        Field{"seat", &Joined::seat, as::Word{}, Presence::nullable},
        Field{"token", &Joined::token, as::Token{}},
        Field{"chat", &Joined::chat, as::List<as::Object>{{"chat"}, Bounds::kept_chat},
              Presence::unless_default},
    };
  }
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

  static constexpr auto fields() {
    return std::tuple{
        Field{"room", &State::room, as::RoomCode{}},
        Field{"", &State::shape, as::Flattened{}},
        Field{"game", &State::game, as::ordinal},
        Field{"revision", &State::revision, as::revision},
        Field{"status", &State::status, as::Word{}},
        Field{"ply", &State::ply, as::count},
        Field{"turn", &State::turn, as::Word{}},
        Field{"board", &State::board, as::List{as::BoardRow{}}},
        Field{"last", &State::last, as::Object{"cell"}},
        Field{"players", &State::players, as::Object{"players"}},
        Field{"spectators", &State::spectators, as::count},
        Field{"clock", &State::clock, as::Object{"clock"}},
        Field{"offer", &State::offer, as::Object{"offer"}},
        Field{"result", &State::result, as::Object{"result"}},
    };
  }
  bool operator==(const State&) const = default;
};

struct ListedRoom {
  std::string room;
  Shape shape;
  Status status = Status::waiting;
  Players players;
  std::optional<ClockState> clock;

  static constexpr auto fields() {
    return std::tuple{
        Field{"room", &ListedRoom::room, as::RoomCode{}},
        Field{"", &ListedRoom::shape, as::Flattened{}},
        Field{"status", &ListedRoom::status, as::Word{}},
        Field{"players", &ListedRoom::players, as::Object{"players"}},
        Field{"clock", &ListedRoom::clock, as::Object{"clock"}},
    };
  }
  bool operator==(const ListedRoom&) const = default;
};

struct Rooms {
  static constexpr std::string_view type = "rooms";
  std::vector<ListedRoom> rooms;
  bool more = false;

  static constexpr auto fields() {
    return std::tuple{
        Field{"rooms", &Rooms::rooms, as::List<as::Object>{{"listed_room"}, Bounds::listed_rooms}},
        Field{"more", &Rooms::more, as::Boolean{}},
    };
  }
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

  static constexpr auto fields() {
    return std::tuple{
        Field{"room", &Record::room, as::RoomCode{}},
        Field{"game", &Record::game, as::ordinal},
        Field{"", &Record::shape, as::Flattened{}},
        Field{"first", &Record::first, as::Word{}},
        Field{"moves", &Record::moves, as::List{as::Column{}}},
        Field{"players", &Record::players, as::Object{"players"}},
        Field{"result", &Record::result, as::Object{"result"}},
    };
  }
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

  static constexpr auto fields() {
    return std::tuple{
        Field{"room", &Closed::room, as::RoomCode{}},
        Field{"message", &Closed::message, as::Sentence{}},
    };
  }
  bool operator==(const Closed&) const = default;
};

struct Pong {
  static constexpr std::string_view type = "pong";
  bool operator==(const Pong&) const = default;
};

struct Help {
  static constexpr std::string_view type = "help";
  std::vector<Request> requests;

  static constexpr auto fields() {
    return std::tuple{
        Field{"requests", &Help::requests, as::List{as::AnyRequest{}}},
    };
  }
  bool operator==(const Help&) const = default;
};

struct Error {
  static constexpr std::string_view type = "error";
  ErrorCode code = ErrorCode::other;
  std::string message;

  static constexpr auto fields() {
    return std::tuple{
        Field{"code", &Error::code, as::Word{}},
        Field{"message", &Error::message, as::Sentence{}},
    };
  }
  bool operator==(const Error&) const = default;
};

struct Bye {
  static constexpr std::string_view type = "bye";
  ByeReason reason = ByeReason::other;
  std::string message;

  static constexpr auto fields() {
    return std::tuple{
        Field{"reason", &Bye::reason, as::Word{}},
        Field{"message", &Bye::message, as::Sentence{}},
    };
  }
  bool operator==(const Bye&) const = default;
};

struct Analyzing {
  static constexpr std::string_view type = "analyzing";
  bool operator==(const Analyzing&) const = default;
};

/// What playing a column leads to for the side to move.
struct ColumnWorth {
  int column = 0;
  /// Only if it is proven.
  std::optional<Outcome> outcome;
  /// The moves that the winner still makes, if that is known.
  std::optional<int> moves;
  std::optional<int> estimate;

  static constexpr auto fields() {
    return std::tuple{
        Field{"column", &ColumnWorth::column, as::Column{}},
        Field{"outcome", &ColumnWorth::outcome, as::Word{}},
        Field{"in", &ColumnWorth::moves, as::ordinal},
        Field{"estimate", &ColumnWorth::estimate, as::Integer{-100, 100}},
    };
  }
  bool operator==(const ColumnWorth&) const = default;
};

struct Analysis {
  static constexpr std::string_view type = "analysis";
  Shape shape;
  std::vector<int> moves;
  /// The open ones.
  std::vector<ColumnWorth> columns;

  static constexpr auto fields() {
    return std::tuple{
        Field{"", &Analysis::shape, as::Flattened{}},
        Field{"moves", &Analysis::moves, as::List{as::Column{}}},
        Field{"columns", &Analysis::columns, as::List{as::Object{"column_worth"}}},
    };
  }
  bool operator==(const Analysis&) const = default;
};

/// A message of a type that is newer than this program.
struct Unknown {
  static constexpr std::string_view type = "unknown";
  bool operator==(const Unknown&) const = default;
};

using Message = std::variant<Welcome, Joined, State, Chat, Rooms, Record, Left, Closed, Pong, Help,
                             Error, Bye, Analyzing, Analysis, Unknown>;

}  // namespace connectn::proto
