#include <nlohmann/json.hpp>

#include "proto/codec.hpp"

namespace connectn::proto {
namespace {

using Object = nlohmann::ordered_json;

template <typename T>
void put_if(Object& object, const char* key, const std::optional<T>& value) {
  if (value) object[key] = *value;
}

Object seat_or_null(std::optional<Seat> seat) { return seat ? Object(word_for(*seat)) : Object(); }

Object seconds_of(Millis time) {
  if (time.count() % 1000 == 0) return time.count() / 1000;
  return static_cast<double>(time.count()) / 1000;
}

Object object_of(const TimeControl& control) {
  return {{"seconds", seconds_of(control.initial)}, {"increment", seconds_of(control.increment)}};
}

Object object_of(Cell cell) { return {{"row", cell.row}, {"column", cell.column}}; }

Object object_of(const ClockState& clock) {
  Object object = object_of(clock.control);
  for (const Seat seat : both_seats) object[word_for(seat)] = clock.left[seat].count();
  object["running"] = clock.running;
  return object;
}

Object object_of(const Players& players) {
  Object object = Object::object();
  for (const Seat seat : both_seats) {
    const auto& player = players[seat];
    if (!player) continue;
    Object& entry = object[word_for(seat)];
    entry = {{"name", player->name}, {"connected", player->connected}, {"wins", player->wins}};
    put_if(entry, "bot", player->bot);
    if (player->claim_in) entry["claim_in"] = player->claim_in->count();
  }
  return object;
}

Object object_of(const Ending& ending) {
  Object object{{"winner", seat_or_null(ending.winner)},
                {"reason", ending.reason ? word_for(*ending.reason) : "other"}};
  for (const Cell cell : ending.cells) object["cells"].push_back(object_of(cell));
  return object;
}

void fill(Object& object, const Shape& shape) {
  object["rows"] = shape.rows;
  object["cols"] = shape.cols;
  object["n"] = shape.n;
}

/// Requests share their fields' names and meanings, so one function writes them all.
template <typename Body>
void fill_request(Object& object, const Body& body) {
  if constexpr (requires { body.room; }) object["room"] = body.room;
  if constexpr (requires { body.settings; }) {
    fill(object, body.settings.shape);
    if (body.settings.clock) object["clock"] = object_of(*body.settings.clock);
  }
  if constexpr (requires { body.name; }) put_if(object, "name", body.name);
  if constexpr (requires { body.token; }) {
    put_if(object, "token", std::optional<std::string>(body.token));
  }
  if constexpr (std::is_same_v<Body, request::Create>) {
    if (body.is_public) object["public"] = true;
    if (body.first != FirstMover::x) object["first"] = word_for(body.first);
    put_if(object, "bot", body.bot);
  }
  if constexpr (requires { body.column; }) object["column"] = body.column;
  if constexpr (requires { body.what; }) object["what"] = word_for(body.what);
  if constexpr (requires { body.revision; }) put_if(object, "revision", body.revision);
  if constexpr (requires { body.text; }) object["text"] = body.text;
  if constexpr (requires { body.game; }) put_if(object, "game", body.game);
}

Object object_of(const Request& request) {
  Object object;
  std::visit(
      [&](const auto& body) {
        object["type"] = body.type;
        fill_request(object, body);
      },
      request);
  return object;
}

void fill(Object& object, const Welcome& welcome) {
  object["protocol"] = welcome.protocol;
  object["server"] = welcome.server;
  object["features"] = welcome.features;
  object["hint"] = welcome.hint;
}

void fill(Object& object, const Joined& joined) {
  object["room"] = joined.room;
  object["seat"] = seat_or_null(joined.seat);
  put_if(object, "token", joined.token);
}

void fill(Object& object, const State& state) {
  object["room"] = state.room;
  fill(object, state.shape);
  object["game"] = state.game;
  object["revision"] = state.revision;
  object["status"] = word_for(state.status);
  object["ply"] = state.ply;
  if (state.turn) object["turn"] = word_for(*state.turn);
  object["board"] = state.board;
  if (state.last) object["last"] = object_of(*state.last);
  object["players"] = object_of(state.players);
  object["spectators"] = state.spectators;
  if (state.clock) object["clock"] = object_of(*state.clock);
  if (const auto& offer = state.offer) {
    object["offer"] = {{"by", word_for(offer->by)},
                       {"what", offer->what ? word_for(*offer->what) : "other"}};
  }
  if (state.result) object["result"] = object_of(*state.result);
}

void fill(Object& object, const Chat& chat) {
  object["from"] = word_for(chat.from);
  object["name"] = chat.name;
  object["text"] = chat.text;
}

void fill(Object& object, const Rooms& rooms) {
  object["rooms"] = Object::array();
  for (const ListedRoom& room : rooms.rooms) {
    Object& entry = object["rooms"].emplace_back();
    entry["room"] = room.room;
    fill(entry, room.shape);
    entry["status"] = word_for(room.status);
    entry["players"] = object_of(room.players);
    if (room.clock) entry["clock"] = object_of(*room.clock);
  }
  object["more"] = rooms.more;
}

void fill(Object& object, const Record& record) {
  object["room"] = record.room;
  object["game"] = record.game;
  fill(object, record.shape);
  object["first"] = word_for(record.first);
  object["moves"] = record.moves;
  object["players"] = object_of(record.players);
  if (record.result) object["result"] = object_of(*record.result);
}

void fill(Object& object, const Closed& closed) {
  object["room"] = closed.room;
  object["message"] = closed.message;
}

void fill(Object& object, const Help& /*help*/) {
  for (const Request& example : example_requests()) {
    object["requests"].push_back(object_of(example));
  }
}

void fill(Object& object, const Error& error) {
  object["code"] = word_for(error.code);
  object["message"] = error.message;
}

void fill(Object& object, const Bye& bye) {
  object["reason"] = word_for(bye.reason);
  object["message"] = bye.message;
}

std::string dump(const Object& object) {
  return object.dump(-1, ' ', false, Object::error_handler_t::replace);
}

std::string line_of(const Object& object, const MaybeId& id) {
  std::string line = dump(object) + '\n';
  if (id) add_id(line, *id);
  return line;
}

}  // namespace

const std::vector<Request>& example_requests() {
  using namespace std::chrono_literals;
  static const std::vector<Request> examples{
      request::Create{.name = "Ada"},
      request::Join{.room = "K7M2QX", .name = "Bo"},
      request::Match{.settings = {.clock = TimeControl{180s, 2s}}, .name = "Ada"},
      request::Watch{.room = "K7M2QX"},
      request::Resume{.room = "K7M2QX", .token = "00112233445566778899aabbccddeeff"},
      request::Leave{},
      request::Move{.column = 3},
      request::Resign{},
      request::Offer{.what = OfferKind::draw},
      request::Accept{.what = OfferKind::rematch},
      request::Decline{.what = OfferKind::takeback},
      request::Claim{},
      request::Chat{.text = "Good game!"},
      request::State{},
      request::Record{.room = "K7M2QX", .game = 1},
      request::List{},
      request::Ping{},
      request::Help{},
  };
  return examples;
}

std::string encode_request(const Request& request, const MaybeId& id) {
  return line_of(object_of(request), id);
}

std::string encode_message(const Message& message, const MaybeId& id) {
  Object object;
  std::visit(
      [&](const auto& body) {
        object["type"] = body.type;
        if constexpr (requires { fill(object, body); }) fill(object, body);
      },
      message);
  return line_of(object, id);
}

void add_id(std::string& line, const RequestId& id) {
  line.resize(line.size() - std::string_view("}\n").size());
  line += R"(,"id":)";
  const auto* number = std::get_if<std::int64_t>(&id);
  line += number != nullptr ? std::to_string(*number) : dump(std::get<std::string>(id));
  line += "}\n";
}

}  // namespace connectn::proto
