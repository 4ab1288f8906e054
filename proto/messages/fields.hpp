#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "common/game/game_types.hpp"
#include "proto/messages/bounds.hpp"

/// The vocabulary in which requests and messages describe their fields. Each type has one table,
/// `fields`, with a row for each member, in the order of the wire:
///
///     Field{"column", &Move::column, as::Column{}}
///
/// proto/json/ writes, reads and makes the schema from those tables alone.
namespace connectn::proto {

/// How a value is spelled in JSON.
namespace as {

struct Integer {
  std::int64_t least = 0;
  /// Left out, it is as much as an int holds.
  std::optional<std::int64_t> most;

  constexpr std::int64_t limit() const { return most.value_or(std::numeric_limits<int>::max()); }
};
/// Rows or columns, of which a server may allow fewer than the protocol.
struct Side {};
/// A request may hold any whole number, since one off the board is for the game to refuse.
struct Column {};
/// A `Millis`, as a whole number.
struct Milliseconds {};
/// A `Millis`, as seconds with a fraction.
struct Seconds {
  int least = 0;
  int most = 0;
};
/// A `double` that is not negative.
struct Points {};
struct Boolean {};
/// An enum, by its `enum_names`. A name that is newer than this program reads as the enum's
/// `other`.
struct EnumName {};
/// An optional enum that is always written. A word that is newer than this program reads as none.
struct OpenEnumName {};
/// What a user wrote: not empty, and without control characters.
struct Text {
  /// What the schema calls it.
  std::string_view name;
  int most_code_points = 0;
};
/// What one program passes to another through the server. Nothing cleans it on the way.
struct Verbatim {
  std::size_t most_bytes = 0;
};
/// What a server wrote.
struct Sentence {};
/// A request may hold a malformed code, which then names no room.
struct RoomCode {};
struct Token {
  /// A malformed token is refused when it is to be kept, but merely wrong when it is shown.
  bool must_be_well_formed = true;
};
/// `X`, `O` and `*`.
struct BoardRow {};
/// A whole request. Clients do not read these.
struct AnyRequest {};
/// A struct with a table of its own. If it is a message, it keeps its `type`.
struct Object {
  /// What the schema calls it.
  std::string_view name;
  /// For the error, if a request has anything else in its place.
  std::string_view example;
};
/// A struct whose fields stand among those of its owner.
struct Flattened {};
/// A vector.
template <typename Item>
struct List {
  Item item;
  std::optional<std::size_t> most;
};
template <typename Item>
List(Item) -> List<Item>;

inline constexpr Integer count{.least = 0};
inline constexpr Integer ordinal{.least = 1};
inline constexpr Integer revision{0, Bounds::revision};
/// A place in a list of games.
inline constexpr Integer cursor{1, Bounds::revision};
/// It has no floor, though a rating below zero takes a long run of losses.
inline constexpr Integer rating{.least = std::numeric_limits<int>::min()};
inline constexpr Integer days{1, Bounds::days};
inline constexpr Integer puzzle_level{1, Bounds::puzzle_level};
inline constexpr Integer port{1, 65535};
inline constexpr Text name{"name", Bounds::name_length};
inline constexpr Text chat_text{"text", Bounds::chat_length};
inline constexpr Verbatim handover_text{Bounds::handover_bytes};

}  // namespace as

/// When a field may be missing.
enum class Presence : std::uint8_t {
  /// Only if the member is an empty `std::optional`.
  usual,
  /// Never: an empty `std::optional` is written as null.
  nullable,
  /// It is always written, but a request may leave it out to get the member's default.
  defaulted,
  /// Whenever the member has its default.
  unless_default,
};

/// One row of a table.
template <typename Owner, typename Value, typename Format>
struct Field {
  std::string_view key;
  Value Owner::* member;
  Format format;
  Presence presence = Presence::usual;
};
template <typename Owner, typename Value, typename Format, typename... Rest>
Field(const char*, Value Owner::*, Format, Rest...) -> Field<Owner, Value, Format>;

/// A list of rows. As `std::tuple`s, the tables would add a second to the compiling of every file
/// that includes the messages.
template <typename... Rows>
struct FieldTable {
  void for_each(const auto& /*visit*/) const {}
};

template <typename Row, typename... Rest>
struct FieldTable<Row, Rest...> {
  static constexpr std::size_t size = 1 + sizeof...(Rest);
  Row first;
  FieldTable<Rest...> rest;

  constexpr explicit FieldTable(Row row, Rest... others) : first(row), rest(others...) {}

  void for_each(const auto& visit) const {
    visit(first);
    rest.for_each(visit);
  }
};
template <typename... Rows>
FieldTable(Rows...) -> FieldTable<Rows...>;

/// The table of a type. Those of the game's own types follow, as they know nothing of JSON.
template <typename Type>
inline constexpr auto fields_of = Type::fields;

template <>
inline constexpr auto fields_of<Shape> = FieldTable{
    Field{"rows", &Shape::rows, as::Side{}, Presence::defaulted},
    Field{"cols", &Shape::cols, as::Side{}, Presence::defaulted},
    Field{"n", &Shape::n, as::Integer{1, Bounds::n}, Presence::defaulted},
};

template <>
inline constexpr auto fields_of<Cell> = FieldTable{
    Field{"row", &Cell::row, as::Integer{0, Bounds::side - 1}},
    Field{"column", &Cell::column, as::Column{}},
};

template <>
inline constexpr auto fields_of<TimeControl> = FieldTable{
    Field{"seconds", &TimeControl::initial, as::Seconds{1, Bounds::clock_seconds}},
    Field{"increment", &TimeControl::increment, as::Seconds{0, Bounds::clock_increment},
          Presence::defaulted},
};

template <>
inline constexpr auto fields_of<Rules> = FieldTable{
    Field{"rated", &Rules::rated, as::Boolean{}, Presence::unless_default},
    Field{"swap", &Rules::swap, as::Boolean{}, Presence::unless_default},
    Field{"opening", &Rules::opening, as::List{as::Column{}}, Presence::unless_default},
    Field{"days", &Rules::days, as::days},
};

template <>
inline constexpr auto fields_of<Settings> = FieldTable{
    Field{"", &Settings::shape, as::Flattened{}},
    Field{"clock", &Settings::clock,
          as::Object{"time_control", R"({"seconds":180,"increment":2})"}},
    Field{"", &Settings::rules, as::Flattened{}},
};

template <>
inline constexpr auto fields_of<PerSeat<Millis>> = FieldTable{
    Field{"X", &PerSeat<Millis>::x, as::Milliseconds{}},
    Field{"O", &PerSeat<Millis>::o, as::Milliseconds{}},
};

}  // namespace connectn::proto
