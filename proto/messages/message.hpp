#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/messages/analysis_messages.hpp"
#include "proto/messages/connection_messages.hpp"
#include "proto/messages/enum_names.hpp"
#include "proto/messages/fields.hpp"
#include "proto/messages/ladder_messages.hpp"
#include "proto/messages/player_messages.hpp"
#include "proto/messages/puzzle_messages.hpp"
#include "proto/messages/record_messages.hpp"
#include "proto/messages/request.hpp"
#include "proto/messages/room_messages.hpp"
#include "proto/messages/tournament_messages.hpp"

/// What a server says. docs/protocol.md gives the meaning of each field.
namespace connectn::proto {

/// Where a server's pages are.
struct WebAddress {
  std::optional<int> port;
  std::optional<int> tls_port;
  /// What links begin with, if the host has said.
  std::optional<std::string> url;
  /// Lets a terminal that was given an `http://` link move to an encrypted connection.
  std::optional<int> game_port;
  /// `tls_port` under the first name in the certificate. A link that is known to work is better.
  std::optional<std::string> tls_url;

  /// What links begin with, where the way that the client came gives nothing better.
  const std::optional<std::string>& named_url() const { return url ? url : tls_url; }

  static constexpr FieldTable fields{
      Field{"port", &WebAddress::port, as::port},
      Field{"tls_port", &WebAddress::tls_port, as::port},
      Field{"url", &WebAddress::url, as::Sentence{}},
      Field{"game_port", &WebAddress::game_port, as::port},
      Field{"tls_url", &WebAddress::tls_url, as::Sentence{}},
  };
  bool operator==(const WebAddress&) const = default;
};

struct Welcome {
  static constexpr std::string_view type = "welcome";
  int protocol = protocol_version;
  std::string server;
  std::vector<std::string> features;
  std::string hint;
  std::optional<WebAddress> web;
  /// Tells this server from any other at the same address. Servers before 2.0.0 have none.
  std::optional<std::string> server_id;

  static constexpr FieldTable fields{
      Field{"protocol", &Welcome::protocol, as::ordinal},
      Field{"server", &Welcome::server, as::Sentence{}},
      Field{"features", &Welcome::features, as::List{as::Sentence{}}},
      Field{"hint", &Welcome::hint, as::Sentence{}},
      Field{"web", &Welcome::web, as::Object{"web"}},
      Field{"server_id", &Welcome::server_id, as::Token{}},
  };
  bool operator==(const Welcome&) const = default;
};

struct Chat {
  static constexpr std::string_view type = "chat";
  Seat from = Seat::x;
  std::string name;
  std::string text;

  static constexpr FieldTable fields{
      Field{"from", &Chat::from, as::EnumName{}},
      Field{"name", &Chat::name, as::name},
      Field{"text", &Chat::text, as::chat_text},
  };
  bool operator==(const Chat&) const = default;
};

struct Joined {
  static constexpr std::string_view type = "joined";
  std::string room;
  std::optional<Seat> seat;
  std::optional<std::string> token;
  /// What was last said in the room, oldest first.
  std::vector<Chat> chat;

  static constexpr FieldTable fields{
      Field{"room", &Joined::room, as::RoomCode{}},
      Field{"seat", &Joined::seat, as::EnumName{}, Presence::nullable},
      Field{"token", &Joined::token, as::Token{}},
      Field{"chat", &Joined::chat, as::List<as::Object>{{"chat"}, Bounds::kept_chat},
            Presence::unless_default},
  };
  bool operator==(const Joined&) const = default;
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

  static constexpr FieldTable fields{
      Field{"room", &Closed::room, as::RoomCode{}},
      Field{"message", &Closed::message, as::Sentence{}},
  };
  bool operator==(const Closed&) const = default;
};

struct Pong {
  static constexpr std::string_view type = "pong";
  bool operator==(const Pong&) const = default;
};

struct Help {
  static constexpr std::string_view type = "help";
  std::vector<Request> requests;

  static constexpr FieldTable fields{
      Field{"requests", &Help::requests, as::List{as::AnyRequest{}}}};
  bool operator==(const Help&) const = default;
};

struct Error {
  static constexpr std::string_view type = "error";
  ErrorCode code = ErrorCode::other;
  std::string message;

  static constexpr FieldTable fields{
      Field{"code", &Error::code, as::EnumName{}},
      Field{"message", &Error::message, as::Sentence{}},
  };
  bool operator==(const Error&) const = default;
};

struct Bye {
  static constexpr std::string_view type = "bye";
  ByeReason reason = ByeReason::other;
  std::string message;

  static constexpr FieldTable fields{
      Field{"reason", &Bye::reason, as::EnumName{}},
      Field{"message", &Bye::message, as::Sentence{}},
  };
  bool operator==(const Bye&) const = default;
};

/// A message of a type that is newer than this program.
struct Unknown {
  static constexpr std::string_view type = "unknown";
  bool operator==(const Unknown&) const = default;
};

using Message =
    std::variant<Welcome, Joined, State, Chat, Rooms, Record, Left, Closed, Pong, Help, Error, Bye,
                 Analyzing, Analysis, ReviewProgress, Review, Profile, Admitted, Games, Leaderboard,
                 Notice, Organized, Entered, Paired, Standings, Export, TlsReady, Handover,
                 Takeover, Rejected, Alerts, Alert, RoomUpdate, Notify, Unregistered, Position,
                 Puzzle, NoPuzzle, Verdict, Lesson, Unknown>;

}  // namespace connectn::proto
