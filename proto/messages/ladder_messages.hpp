#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages/room_messages.hpp"

/// The requests about challenges, alerts and notifications, with their replies and events.
namespace connectn::proto {

namespace request {

/// Turns down a challenge to the caller, or withdraws one of the caller's own.
struct Reject {
  static constexpr std::string_view type = "reject";
  std::string room;
  /// The challenger may not challenge the caller again.
  bool block = false;

  static constexpr FieldTable fields{
      Field{"room", &Reject::room, as::RoomCode{}},
      Field{"block", &Reject::block, as::Boolean{}, Presence::unless_default},
  };
  static Reject example() { return {.room = "K7M2QX"}; }
  bool operator==(const Reject&) const = default;
};

struct Unblock {
  static constexpr std::string_view type = "unblock";
  std::string player;

  static constexpr FieldTable fields{Field{"player", &Unblock::player, as::name}};
  static Unblock example() { return {.player = "Bo"}; }
  bool operator==(const Unblock&) const = default;
};

/// Replaces what the connection asked for in any earlier `alerts`.
struct Alerts {
  static constexpr std::string_view type = "alerts";
  /// The tokens of a guest's seats, which are followed beside those of a player who has logged in.
  std::vector<std::string> tokens;
  /// Asks for the rooms in the reply, and for a `room_update` whenever one of them changes.
  bool with_list = false;

  static constexpr FieldTable fields{
      Field{"tokens", &Alerts::tokens, as::List<as::Token>{{}, Bounds::alert_tokens},
            Presence::unless_default},
      Field{"list", &Alerts::with_list, as::Boolean{}, Presence::unless_default},
  };
  bool operator==(const Alerts&) const = default;
};

struct Notify {
  static constexpr std::string_view type = "notify";
  /// Without this, the request changes nothing and only asks.
  std::optional<bool> on;

  static constexpr FieldTable fields{Field{"on", &Notify::on, as::Boolean{}}};
  static Notify example() { return {.on = true}; }
  bool operator==(const Notify&) const = default;
};

}  // namespace request

struct Rejected {
  static constexpr std::string_view type = "rejected";
  std::string room;

  static constexpr FieldTable fields{Field{"room", &Rejected::room, as::RoomCode{}}};
  bool operator==(const Rejected&) const = default;
};

struct Alerts {
  static constexpr std::string_view type = "alerts";
  /// The rooms are as in the reply to `mine`, and are listed only if the request had `list`.
  std::vector<ListedRoom> rooms;
  bool more = false;

  static constexpr FieldTable fields{
      Field{"rooms", &Alerts::rooms, as::List<as::Object>{{"listed_room"}, Bounds::listed_rooms},
            Presence::unless_default},
      Field{"more", &Alerts::more, as::Boolean{}, Presence::unless_default},
  };
  bool operator==(const Alerts&) const = default;
};

struct Alert {
  static constexpr std::string_view type = "alert";
  AlertKind what = AlertKind::other;
  std::string room;
  /// The side of the player who is alerted.
  Seat seat = Seat::x;
  std::string opponent;
  std::string message;

  static constexpr FieldTable fields{
      Field{"what", &Alert::what, as::EnumName{}},
      Field{"room", &Alert::room, as::RoomCode{}},
      Field{"seat", &Alert::seat, as::EnumName{}},
      Field{"opponent", &Alert::opponent, as::name},
      Field{"message", &Alert::message, as::Sentence{}},
  };
  bool operator==(const Alert&) const = default;
};

/// Replaces the row of the `alerts` reply that has this room and seat, or adds one.
struct RoomUpdate {
  static constexpr std::string_view type = "room_update";
  std::string room;
  Seat seat = Seat::x;
  /// There is no row once the room has closed.
  std::optional<ListedRoom> listed;

  static constexpr FieldTable fields{
      Field{"room", &RoomUpdate::room, as::RoomCode{}},
      Field{"seat", &RoomUpdate::seat, as::EnumName{}},
      Field{"listed", &RoomUpdate::listed, as::Object{"listed_room"}},
  };
  bool operator==(const RoomUpdate&) const = default;
};

struct Notify {
  static constexpr std::string_view type = "notify";
  /// The player's ntfy topic, while notifications are on.
  std::optional<std::string> url;

  static constexpr FieldTable fields{Field{"url", &Notify::url, as::Sentence{}}};
  bool operator==(const Notify&) const = default;
};

}  // namespace connectn::proto
