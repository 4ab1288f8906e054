#include "tests/server/support/rig.hpp"

#include <fmt/format.h>

namespace connectn::test {

Rig::Guest::Guest(Rig& rig, const server::Address& address)
    : wire(rig.server().connect(address)), rig_(&rig) {
  wire->take_line();
}

proto::Message Rig::Guest::ask(const proto::Request& request) {
  news();
  wire->to_server += proto::encode_request(request, 1);
  return read().value();
}

std::optional<ErrorCode> Rig::Guest::refusal(const proto::Request& request) {
  const proto::Message reply = ask(request);
  const auto* error = std::get_if<proto::Error>(&reply);
  return error != nullptr ? std::optional(error->code) : std::nullopt;
}

std::vector<proto::Message> Rig::Guest::news() {
  read();
  return std::exchange(heard_, {});
}

const proto::State& Rig::Guest::state() {
  read();
  return state_;
}

void Rig::Guest::hang_up() {
  wire->broken = true;
  rig_->server().settle();
}

std::optional<proto::Message> Rig::Guest::read() {
  rig_->server().settle();
  std::optional<proto::Message> reply;
  while (const auto line = wire->take_line()) {
    const auto [id, message] = proto::decode_message(*line).value();
    if (const auto* state = std::get_if<proto::State>(&message)) state_ = *state;
    if (const auto* seat = std::get_if<proto::Joined>(&message)) joined = *seat;
    if (id) {
      reply = message;
    } else {
      heard_.push_back(message);
    }
  }
  return reply;
}

proto::State Rig::Pair::play(std::initializer_list<int> columns) {
  for (const int column : columns) (x.state().turn == Seat::x ? x : o).ok(request::Move{column});
  o.news();
  x.news();
  return x.state();
}

FakeServer& Rig::server() {
  if (!server_) server_.emplace(limits, system, disk);
  return *server_;
}

Rig::Pair Rig::game(const request::Create& create) { return seat({guest(), guest()}, create); }

Rig::Guest Rig::player(const std::string& name) {
  Guest connection = guest();
  connection.ok<proto::Profile>(request::Register{name, key_of(name)});
  return connection;
}

std::string Rig::key_of(const std::string& name) {
  return fmt::format("{:032x}", server::TokenHash::of(name).prefix());
}

Rig::Pair Rig::rated_game(const std::string& x, const std::string& o) {
  return seat({player(x), player(o)},
              {.settings = {.rules = {.rated = true}}, .first = proto::FirstMover::x});
}

void Rig::rated_result(const std::string& winner, const std::string& loser) {
  Pair pair = rated_game(winner, loser);
  pair.play({3, 3});
  pair.o.ok(request::Resign{});
}

server::AdminReply Rig::order(const server::AdminCommand& command) {
  server::AdminReply heard = server::AdminReply::failure("no reply");
  server().service().administer(command, [&](const auto& reply) { heard = reply; });
  server().settle();
  return heard;
}

Rig::Pair Rig::seat(Pair pair, const request::Create& create) {
  pair.o.ok<proto::Joined>(request::Join{pair.x.ok<proto::Joined>(create).room});
  pair.play({});
  return pair;
}

Rig::Guest Rig::resumed(const Guest& former) {
  Guest again = guest();
  again.ok<proto::Joined>(former.seat());
  return again;
}

void Rig::wait(Millis time) {
  server().settle();
  system.advance(time);
  server().settle();
}

void Rig::crash_and_restart() {
  server_.reset();
  server().settle();
}

std::vector<std::string_view> kinds_of(const std::vector<proto::Message>& messages) {
  std::vector<std::string_view> kinds;
  for (const proto::Message& message : messages) {
    const auto* error = std::get_if<proto::Error>(&message);
    kinds.push_back(error != nullptr
                        ? proto::enum_name(error->code)
                        : std::visit([](const auto& body) { return body.type; }, message));
  }
  return kinds;
}

}  // namespace connectn::test
