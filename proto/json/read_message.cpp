#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "proto/codec.hpp"
#include "proto/text.hpp"

namespace connectn::proto {
namespace {

using Json = nlohmann::json;

constexpr int longest_sentence = 1000;
/// Generous, since a newer server may nest more; it only has to keep recursion shallow.
constexpr int deepest_message = 64;
constexpr int largest_count = std::numeric_limits<int>::max() - 1;
/// Beyond any real time or revision, and small enough to do sums with.
constexpr std::int64_t largest_number = std::int64_t{1} << 42;

struct Malformed : std::runtime_error {
  explicit Malformed(std::string_view key)
      : std::runtime_error(fmt::format(R"(its "{}" is missing or wrong)", key)) {}
};

const Json* find_member(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

const Json& member(const Json& object, std::string_view key, Json::value_t kind) {
  const Json* value = find_member(object, key);
  if (value == nullptr || value->type() != kind) throw Malformed(key);
  return *value;
}

const Json& list_at(const Json& object, std::string_view key) {
  return member(object, key, Json::value_t::array);
}

const std::string& raw_at(const Json& object, std::string_view key) {
  return member(object, key, Json::value_t::string).get_ref<const std::string&>();
}

std::string text_at(const Json& object, std::string_view key, int most = longest_sentence) {
  return clean_text(raw_at(object, key), most);
}

bool flag_at(const Json& object, std::string_view key) {
  return member(object, key, Json::value_t::boolean).get<bool>();
}

template <typename Number>
Number number_at(const Json& object, std::string_view key, Number least, Number most) {
  const auto value = member(object, key, Json::value_t::number_unsigned).get<std::uint64_t>();
  if (std::cmp_less(value, least) || std::cmp_greater(value, most)) throw Malformed(key);
  return static_cast<Number>(value);
}

Millis millis_at(const Json& object, std::string_view key) {
  return Millis(number_at<std::int64_t>(object, key, 0, largest_number));
}

Millis seconds_at(const Json& object, std::string_view key) {
  const Json* value = find_member(object, key);
  const double seconds = value != nullptr && value->is_number() ? value->get<double>() : -1;
  if (seconds < 0 || seconds > largest_count) throw Malformed(key);
  return std::chrono::round<Millis>(std::chrono::duration<double>(seconds));
}

template <typename Enum>
Enum word_at(const Json& object, std::string_view key) {
  const auto value = from_word<Enum>(raw_at(object, key));
  if (!value) throw Malformed(key);
  return *value;
}

std::optional<Seat> seat_if(const Json& object, std::string_view key) {
  if (find_member(object, key) == nullptr) return std::nullopt;
  return word_at<Seat>(object, key);
}

/// Codes end up in file names and command lines, so nothing but a code will do.
std::string room_in(const Json& object) {
  if (!is_room_code(raw_at(object, "room"))) throw Malformed("room");
  return raw_at(object, "room");
}

Shape shape_in(const Json& object) {
  return {number_at(object, "rows", 1, Bounds::side), number_at(object, "cols", 1, Bounds::side),
          number_at(object, "n", 1, Bounds::n)};
}

Cell cell_in(const Json& object, const Shape& shape) {
  return {number_at(object, "row", 0, shape.rows - 1),
          number_at(object, "column", 0, shape.cols - 1)};
}

Players players_in(const Json& object) {
  const Json& seats = member(object, "players", Json::value_t::object);
  Players players;
  for (const Seat seat : both_seats) {
    const Json* entry = find_member(seats, word_for(seat));
    if (entry == nullptr) continue;
    Player player{.name = text_at(*entry, "name", Bounds::name_length),
                  .connected = flag_at(*entry, "connected"),
                  .wins = number_at(*entry, "wins", 0, largest_count)};
    if (find_member(*entry, "bot")) player.bot = number_at(*entry, "bot", 0, largest_count);
    if (find_member(*entry, "claim_in")) player.claim_in = millis_at(*entry, "claim_in");
    players[seat] = std::move(player);
  }
  return players;
}

std::optional<ClockState> clock_in(const Json& object) {
  const Json* clock = find_member(object, "clock");
  if (clock == nullptr) return std::nullopt;
  return ClockState{.control = {seconds_at(*clock, "seconds"), seconds_at(*clock, "increment")},
                    .left = {millis_at(*clock, "X"), millis_at(*clock, "O")},
                    .running = flag_at(*clock, "running")};
}

std::optional<Ending> ending_in(const Json& object, const Shape& shape) {
  const Json* result = find_member(object, "result");
  if (result == nullptr) return std::nullopt;
  Ending ending{seat_if(*result, "winner"), from_word<EndReason>(raw_at(*result, "reason"))};
  if (find_member(*result, "cells")) {
    for (const Json& cell : list_at(*result, "cells")) ending.cells.push_back(cell_in(cell, shape));
  }
  return ending;
}

std::vector<std::string> board_in(const Json& object, const Shape& shape) {
  std::vector<std::string> board;
  for (const Json& entry : list_at(object, "board")) {
    const auto* row = entry.get_ptr<const std::string*>();
    if (row == nullptr || std::ssize(*row) != shape.cols ||
        row->find_first_not_of("XO*") != std::string::npos) {
      throw Malformed("board");
    }
    board.push_back(*row);
  }
  if (std::ssize(board) != shape.rows) throw Malformed("board");
  return board;
}

Welcome welcome_in(const Json& object) {
  Welcome welcome{.protocol = number_at(object, "protocol", 1, largest_count),
                  .server = text_at(object, "server"),
                  .hint = text_at(object, "hint")};
  for (const Json& feature : list_at(object, "features")) {
    if (!feature.is_string()) continue;
    welcome.features.push_back(clean_text(feature.get<std::string>(), longest_sentence));
  }
  return welcome;
}

Joined joined_in(const Json& object) {
  Joined joined{.room = room_in(object), .seat = seat_if(object, "seat")};
  if (find_member(object, "token")) joined.token = raw_at(object, "token");
  if (joined.token && !is_token(*joined.token)) throw Malformed("token");
  return joined;
}

State state_in(const Json& object) {
  const Shape shape = shape_in(object);
  State state{.room = room_in(object), .shape = shape};
  state.game = number_at(object, "game", 1, largest_count);
  state.revision = number_at<std::int64_t>(object, "revision", 0, largest_number);
  state.status = word_at<Status>(object, "status");
  state.ply = number_at(object, "ply", 0, shape.cells());
  state.turn = seat_if(object, "turn");
  state.board = board_in(object, shape);
  if (const Json* last = find_member(object, "last")) state.last = cell_in(*last, shape);
  state.players = players_in(object);
  state.spectators = number_at(object, "spectators", 0, largest_count);
  state.clock = clock_in(object);
  if (const Json* offer = find_member(object, "offer")) {
    state.offer = {word_at<Seat>(*offer, "by"), from_word<OfferKind>(raw_at(*offer, "what"))};
  }
  state.result = ending_in(object, shape);
  if (state.turn.has_value() != (state.status == Status::playing)) throw Malformed("turn");
  if (state.result.has_value() != (state.status == Status::over)) throw Malformed("result");
  return state;
}

Rooms rooms_in(const Json& object) {
  Rooms rooms{.more = flag_at(object, "more")};
  for (const Json& entry : list_at(object, "rooms")) {
    ListedRoom& room = rooms.rooms.emplace_back();
    room.room = room_in(entry);
    room.shape = shape_in(entry);
    room.status = word_at<Status>(entry, "status");
    room.players = players_in(entry);
    room.clock = clock_in(entry);
  }
  return rooms;
}

Record record_in(const Json& object) {
  Record record{.room = room_in(object)};
  record.game = number_at(object, "game", 1, largest_count);
  record.shape = shape_in(object);
  record.first = word_at<Seat>(object, "first");
  record.players = players_in(object);
  record.result = ending_in(object, record.shape);
  Board board(record.shape);
  Seat seat = record.first;
  for (const Json& move : list_at(object, "moves")) {
    const bool legal = move.is_number_unsigned() && move.get<std::uint64_t>() < Bounds::side &&
                       !board.winner() && board.drop(move.get<int>(), seat);
    if (!legal) throw Malformed("moves");
    seat = other(seat);
  }
  record.moves = board.moves();
  return record;
}

Message message_in(const Json& object) {
  const std::string& type = raw_at(object, "type");
  if (type == State::type) return state_in(object);
  if (type == Welcome::type) return welcome_in(object);
  if (type == Joined::type) return joined_in(object);
  if (type == Rooms::type) return rooms_in(object);
  if (type == Record::type) return record_in(object);
  if (type == Left::type) return Left{};
  if (type == Pong::type) return Pong{};
  if (type == Help::type) return Help{};
  if (type == Closed::type) return Closed{room_in(object), text_at(object, "message")};
  if (type == Chat::type) {
    return Chat{word_at<Seat>(object, "from"), text_at(object, "name", Bounds::name_length),
                text_at(object, "text", Bounds::chat_length)};
  }
  if (type == Error::type) {
    return Error{from_word<ErrorCode>(raw_at(object, "code")).value_or(ErrorCode::other),
                 text_at(object, "message")};
  }
  if (type == Bye::type) {
    return Bye{from_word<ByeReason>(raw_at(object, "reason")).value_or(ByeReason::other),
               text_at(object, "message")};
  }
  return Unknown{};
}

MaybeId id_in(const Json& object) {
  const Json* id = find_member(object, "id");
  if (id != nullptr && id->is_number_integer()) return id->get<std::int64_t>();
  if (id != nullptr && id->is_string()) return id->get<std::string>();
  return std::nullopt;
}

}  // namespace

std::expected<MessageLine, std::string> decode_message(std::string_view line) {
  const auto keep_shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    return depth <= deepest_message;
  };
  const Json object = Json::parse(line, keep_shallow, false);
  if (!object.is_object()) return std::unexpected("it is not a JSON object");
  try {
    return MessageLine{id_in(object), message_in(object)};
  } catch (const Malformed& fault) {
    return std::unexpected(fault.what());
  }
}

}  // namespace connectn::proto
