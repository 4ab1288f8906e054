#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages/enum_names.hpp"
#include "proto/messages/fields.hpp"

/// What a server says about open rooms.
namespace connectn::proto {

struct Player {
  std::string name;
  bool connected = false;
  int wins = 0;
  std::optional<int> bot;
  std::optional<Millis> claim_in;
  bool registered = false;
  std::optional<int> rating;
  bool provisional = false;

  static constexpr FieldTable fields{
      Field{"name", &Player::name, as::name},
      Field{"connected", &Player::connected, as::Boolean{}},
      Field{"wins", &Player::wins, as::count},
      Field{"bot", &Player::bot, as::ordinal},
      Field{"claim_in", &Player::claim_in, as::Milliseconds{}},
      Field{"registered", &Player::registered, as::Boolean{}, Presence::unless_default},
      Field{"rating", &Player::rating, as::rating},
      Field{"provisional", &Player::provisional, as::Boolean{}, Presence::unless_default},
  };
  bool operator==(const Player&) const = default;
};

/// A seat that nobody has taken yet has no player.
using Players = PerSeat<std::optional<Player>>;

template <>
inline constexpr auto fields_of<Players> = FieldTable{
    Field{"X", &Players::x, as::Object{"player"}},
    Field{"O", &Players::o, as::Object{"player"}},
};

struct ClockState {
  TimeControl control;
  PerSeat<Millis> left;
  bool running = false;

  static constexpr FieldTable fields{
      Field{"", &ClockState::control, as::Flattened{}},
      Field{"", &ClockState::left, as::Flattened{}},
      Field{"running", &ClockState::running, as::Boolean{}},
  };
  bool operator==(const ClockState&) const = default;
};

struct StandingOffer {
  Seat by = Seat::x;
  /// Is empty for a kind of offer that is newer than this program.
  std::optional<OfferKind> what;

  static constexpr FieldTable fields{
      Field{"by", &StandingOffer::by, as::EnumName{}},
      Field{"what", &StandingOffer::what, as::OpenEnumName{}},
  };
  bool operator==(const StandingOffer&) const = default;
};

struct RatingChange {
  int before = 0;
  int after = 0;

  static constexpr FieldTable fields{
      Field{"before", &RatingChange::before, as::rating},
      Field{"after", &RatingChange::after, as::rating},
  };
  bool operator==(const RatingChange&) const = default;
};

using RatingChanges = PerSeat<RatingChange>;

template <>
inline constexpr auto fields_of<RatingChanges> = FieldTable{
    Field{"X", &RatingChanges::x, as::Object{"rating_change"}},
    Field{"O", &RatingChanges::o, as::Object{"rating_change"}},
};

struct Ending {
  std::optional<Seat> winner;
  /// Is empty for a reason that is newer than this program.
  std::optional<EndReason> reason;
  std::vector<Cell> cells;
  std::optional<RatingChanges> ratings;
  std::optional<ForfeitCause> cause;
  /// The host has declared the game void, so it has no `ratings` any more.
  bool is_void = false;

  static constexpr FieldTable fields{
      Field{"winner", &Ending::winner, as::EnumName{}, Presence::nullable},
      Field{"reason", &Ending::reason, as::OpenEnumName{}},
      Field{"cells", &Ending::cells, as::List{as::Object{"cell"}}, Presence::unless_default},
      Field{"ratings", &Ending::ratings, as::Object{"ratings"}},
      Field{"cause", &Ending::cause, as::EnumName{}},
      Field{"void", &Ending::is_void, as::Boolean{}, Presence::unless_default},
  };
  bool operator==(const Ending&) const = default;
};

/// Neither player took their seat in a tournament's game, so neither scores.
inline bool nobody_came(const Ending& ending) {
  return ending.reason == EndReason::no_show && !ending.winner;
}

struct State {
  static constexpr std::string_view type = "state";
  std::string room;
  Shape shape;
  int game = 1;
  std::int64_t revision = 0;
  Status status = Status::waiting;
  int ply = 0;
  std::optional<Seat> turn;
  /// One string for each row, with the top row first.
  std::vector<std::string> board;
  std::optional<Cell> last;
  Players players;
  int spectators = 0;
  std::optional<ClockState> clock;
  std::optional<StandingOffer> offer;
  std::optional<Ending> result;
  /// The room's `Rules` follow one by one, because `swap` is a word here and a boolean elsewhere.
  bool rated = false;
  std::optional<SwapState> swap;
  std::vector<int> opening;
  std::optional<int> days;
  /// The time left for the next move, in a slow game and for each player's first move in a
  /// tournament.
  std::optional<Millis> due_in;
  bool in_tournament = false;
  /// While a challenge waits: the player who is challenged.
  std::optional<std::string> opponent;

  static constexpr FieldTable fields{
      Field{"room", &State::room, as::RoomCode{}},
      Field{"", &State::shape, as::Flattened{}},
      Field{"game", &State::game, as::ordinal},
      Field{"revision", &State::revision, as::revision},
      Field{"status", &State::status, as::EnumName{}},
      Field{"ply", &State::ply, as::count},
      Field{"turn", &State::turn, as::EnumName{}},
      Field{"board", &State::board, as::List{as::BoardRow{}}},
      Field{"last", &State::last, as::Object{"cell"}},
      Field{"players", &State::players, as::Object{"players"}},
      Field{"spectators", &State::spectators, as::count},
      Field{"clock", &State::clock, as::Object{"clock"}},
      Field{"offer", &State::offer, as::Object{"offer"}},
      Field{"result", &State::result, as::Object{"result"}},
      Field{"rated", &State::rated, as::Boolean{}, Presence::unless_default},
      Field{"swap", &State::swap, as::EnumName{}},
      Field{"opening", &State::opening, as::List{as::Column{}}, Presence::unless_default},
      Field{"days", &State::days, as::days},
      Field{"due_in", &State::due_in, as::Milliseconds{}},
      Field{"in_tournament", &State::in_tournament, as::Boolean{}, Presence::unless_default},
      Field{"opponent", &State::opponent, as::name},
  };
  bool operator==(const State&) const = default;
};

inline Rules rules_of(const State& state) {
  return {state.rated, state.swap.has_value(), state.opening, state.days};
}

/// Copies all but `swap`, whose word depends on how far the game has come.
inline void set_rules(State& state, const Rules& rules) {
  state.rated = rules.rated;
  state.opening = rules.opening;
  state.days = rules.days;
}

struct ListedRoom {
  std::string room;
  Shape shape;
  Status status = Status::waiting;
  Players players;
  std::optional<ClockState> clock;
  Rules rules;
  /// `seat`, `turn` and `due_in` are set only in a player's own list. For a challenge, `due_in` is
  /// the time until it expires.
  std::optional<Seat> seat;
  std::optional<Seat> turn;
  std::optional<Millis> due_in;
  /// `board` and `last` are set only for a client that follows a tournament with `boards`.
  std::vector<std::string> board;
  std::optional<Cell> last;
  /// While a challenge waits: the player who is challenged, and whether that is the list's owner.
  std::optional<std::string> opponent;
  bool challenge = false;

  static constexpr FieldTable fields{
      Field{"room", &ListedRoom::room, as::RoomCode{}},
      Field{"", &ListedRoom::shape, as::Flattened{}},
      Field{"status", &ListedRoom::status, as::EnumName{}},
      Field{"players", &ListedRoom::players, as::Object{"players"}},
      Field{"clock", &ListedRoom::clock, as::Object{"clock"}},
      Field{"", &ListedRoom::rules, as::Flattened{}},
      Field{"seat", &ListedRoom::seat, as::EnumName{}},
      Field{"turn", &ListedRoom::turn, as::EnumName{}},
      Field{"due_in", &ListedRoom::due_in, as::Milliseconds{}},
      Field{"board", &ListedRoom::board, as::List{as::BoardRow{}}, Presence::unless_default},
      Field{"last", &ListedRoom::last, as::Object{"cell"}},
      Field{"opponent", &ListedRoom::opponent, as::name},
      Field{"challenge", &ListedRoom::challenge, as::Boolean{}, Presence::unless_default},
  };
  bool operator==(const ListedRoom&) const = default;
};

struct Rooms {
  static constexpr std::string_view type = "rooms";
  std::vector<ListedRoom> rooms;
  bool more = false;

  static constexpr FieldTable fields{
      Field{"rooms", &Rooms::rooms, as::List<as::Object>{{"listed_room"}, Bounds::listed_rooms}},
      Field{"more", &Rooms::more, as::Boolean{}},
  };
  bool operator==(const Rooms&) const = default;
};

}  // namespace connectn::proto
