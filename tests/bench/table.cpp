#include "tests/bench/table.hpp"

#include <fmt/format.h>
#include <sys/socket.h>

#include <span>
#include <stdexcept>

#include "proto/json/codec.hpp"
#include "proto/messages/room_view.hpp"
#include "tests/bench/subject.hpp"

namespace connectn::bench {
namespace {

namespace request = proto::request;

void write_state(std::string& line, const Game& game, std::string_view room, int spectators,
                 const PerSeat<std::string>& names = {}) {
  using Occupant = proto::RoomView::Occupant;
  proto::RoomView view{.code = room,
                       .occupants = {Occupant{"Player 1", true}, Occupant{"Player 2", true}},
                       .spectators = spectators};
  for (const Seat seat : both_seats) {
    if (!names[seat].empty())
      view.occupants[seat] = {
          .name = names[seat], .connected = true, .rating = 1500, .provisional = true};
  }
  line.clear();
  proto::append_message(line, proto::make_state(game, view, {}));
}

[[noreturn]] void throw_wrong_line(std::string_view expected, std::string_view received) {
  throw std::runtime_error(fmt::format("Expected\n{}but received\n{}", expected, received));
}

/// The next message, which must be `joined`.
proto::Joined read_joined(test::LineClient& client) {
  const proto::Message message = client.next_message();
  if (const auto* joined = std::get_if<proto::Joined>(&message)) return *joined;
  throw_wrong_line("joined\n", proto::encode_message(message));
}

template <typename Outcome>
void require_legal(const Outcome& outcome) {
  if (!outcome) throw std::logic_error("The bench broke the rules of the game.");
}

}  // namespace

Table::Table(const Subject& subject, const Workload& workload, unsigned seed)
    : subject_(subject),
      workload_(workload),
      random_(seed + 1),
      game_({.shape = workload.shape}),
      trial_board_(workload.shape) {
  for (int count = 0; count < 2 + workload.spectators; ++count) {
    members_.push_back({this, connect_to(subject)});
  }
  game_.start();
  if (subject.is_relay()) expected_ = std::string(state_bytes(workload) - 1, 'x') + '\n';
  if (workload.players == Players::guests) return;
  for (const Seat seat : both_seats) register_player(seat, seed);
}

void Table::register_player(Seat seat, unsigned table_number) {
  names_[seat] = fmt::format("{}{}", letter(seat), table_number);
  test::LineClient& client = seated(seat).client;
  const auto key = client.ask<proto::Profile>(request::Register{names_[seat]}).key;
  if (workload_.players == Players::on_alerts)
    client.ask<proto::Alerts>(request::Alerts{.with_list = true});
  if (workload_.players != Players::on_alerts_elsewhere) return;
  test::LineClient& listener = listeners_.emplace_back(connect_to(subject_));
  listener.ask<proto::Profile>(request::Login{key});
  listener.ask<proto::Alerts>(request::Alerts{});
}

void Table::ask_for_room() {
  if (subject_.is_relay()) return;
  seated(Seat::x).client.send(request::Create{.settings = {.shape = workload_.shape}});
}

void Table::gather() {
  if (subject_.is_relay()) return;
  const proto::Joined joined = read_joined(seated(Seat::x).client);
  seated(Seat::x).client.wait_for_state();
  room_ = joined.room;
  tokens_.x = joined.token.value();
  for (Member& spectator : std::span(members_).subspan(2)) {
    spectator.client.ask<proto::Joined>(request::Watch{room_});
    spectator.client.wait_for_state();
  }
  seated(Seat::o).client.send(request::Join{.room = room_});
}

void Table::await_start() {
  if (subject_.is_relay()) return;
  tokens_.o = read_joined(seated(Seat::o).client).token.value();
  expect_current_state();
  for (Member& member : members_) check_next_line(member);
}

void Table::begin_step(Clock::time_point now) {
  const proto::Request request = next_request();
  expect_current_state();
  members_waiting_ = members_.size();
  step_began_ = now;
  const auto* move = std::get_if<request::Move>(&request);
  step_is_move_ = move != nullptr;
  // The codec would make the driver, rather than the server, set the pace.
  seated(actor_).client.send_bytes(
      step_is_move_ ? fmt::format("{{\"type\":\"move\",\"column\":{}}}\n", move->column)
                    : proto::encode_request(request));
}

bool Table::hear(Member& member, std::string_view bytes) {
  const std::string_view owed = std::string_view(expected_).substr(member.bytes_heard);
  if (step_is_done() || !owed.starts_with(bytes)) throw_wrong_line(owed, bytes);
  member.bytes_heard += bytes.size();
  if (member.bytes_heard < expected_.size()) return false;
  member.bytes_heard = 0;
  --members_waiting_;
  return true;
}

Table::Member& Table::reconnect(Seat seat) {
  Member& player = seated(seat);
  player.client.close();
  if (game_.offer() && game_.offer()->by == seat) game_.withdraw_offer();
  for (Member& member : members_) {
    if (&member != &player && member.client.wait_for_state().players[seat].value().connected) {
      throw std::runtime_error("A player who hung up is shown as connected.");
    }
  }
  player.client = connect_to(subject_);
  player.client.ask<proto::Joined>(request::Resume{room_, tokens_[seat]});
  expect_current_state();
  for (Member& member : members_) check_next_line(member);
  return player;
}

Table::Member& Table::replace_spectator() {
  Member& spectator = members_.at(2);
  spectator.client.ask<proto::Left>(request::Leave{});
  spectator.client = connect_to(subject_);
  spectator.client.ask<proto::Joined>(request::Watch{room_});
  check_next_line(spectator);
  return spectator;
}

void Table::resign() {
  if (game_.status() == Status::playing) {
    seated(Seat::x).client.ask<proto::State>(request::Resign{});
  }
}

proto::Request Table::next_request() {
  if (game_.status() == Status::playing) {
    actor_ = game_.turn();
    const int column = choose_column(trial_board_, actor_, random_);
    require_legal(game_.play(actor_, column, {}));
    return request::Move{.column = column};
  }
  if (!game_.offer()) {
    actor_ = Seat::x;
    require_legal(game_.make_offer(actor_, OfferKind::rematch, {}));
    return request::Offer{.what = OfferKind::rematch};
  }
  actor_ = Seat::o;
  require_legal(game_.accept(actor_, OfferKind::rematch, {}));
  trial_board_ = game_.board();
  return request::Accept{.what = OfferKind::rematch};
}

int choose_column(Board& trial_board, Seat seat, std::minstd_rand& random) {
  const int cols = trial_board.shape().cols;
  const int start = std::uniform_int_distribution(0, cols - 1)(random);
  int winning_column = 0;
  for (int offset = 0; offset < cols; ++offset) {
    const int column = (start + offset) % cols;
    if (!trial_board.drop(column, seat)) continue;
    if (!trial_board.winner()) return column;
    winning_column = column;
    trial_board.undo();
  }
  return winning_column;
}

void Table::expect_current_state() {
  if (!subject_.is_relay()) write_state(expected_, game_, room_, workload_.spectators, names_);
}

void Table::check_next_line(Member& member) const {
  const std::string line = member.client.read_line() + '\n';
  if (line != expected_) throw_wrong_line(expected_, line);
}

std::size_t state_bytes(const Workload& workload) {
  Game game({.shape = workload.shape});
  game.start();
  require_legal(game.play(Seat::x, 0, {}));
  std::string line;
  write_state(line, game, std::string(proto::room_code_length, 'A'), workload.spectators);
  return line.size();
}

test::LineClient connect_to(const Subject& subject) {
  test::LineClient client(subject.port(),
                          {.read_welcome = false,
                           .websocket = subject.transport() == Transport::websocket,
                           .starttls = subject.transport() == Transport::encrypted});
  const linger reset{.l_onoff = 1, .l_linger = 0};
  test::checked(setsockopt(client.descriptor(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset),
                "setsockopt");
  client.read_line();
  return client;
}

}  // namespace connectn::bench
