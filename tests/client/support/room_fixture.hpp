#pragma once

#include <gmock/gmock.h>

#include <initializer_list>
#include <string>

#include "client/link/services.hpp"
#include "client/menu/menu.hpp"
#include "client/room/entry.hpp"
#include "client/tui/drawing/canvas.hpp"
#include "client/tui/drawing/theme.hpp"
#include "common/game/game.hpp"
#include "proto/messages/room_view.hpp"
#include "tests/client/support/fake_world.hpp"
#include "tests/support/temp_folder.hpp"

namespace connectn::client::test {

namespace request = proto::request;
using namespace std::chrono_literals;
using testing::HasSubstr;
using testing::Not;

inline const std::string room_code = "K7M2QX";
inline const std::string ada_token = "9f0c4e1ab27d48e6a1c35b7d90e2f648";
inline const proto::Server example_server{.host = "example.org"};

/// Ada (X) against Bo (O), after these columns, counted from 0.
inline Game game_after(const std::vector<int>& moves, const Settings& settings = {}) {
  Game game(settings);
  game.start();
  for (const int column : moves) EXPECT_TRUE(game.play(game.turn(), column, {}));
  return game;
}

inline proto::RoomView ada_and_bo() {
  using Occupant = proto::RoomView::Occupant;
  return {room_code, {Occupant{"Ada", true}, Occupant{"Bo", true}}};
}

inline proto::State state_after(const std::vector<int>& moves, const Settings& settings = {}) {
  return proto::make_state(game_after(moves, settings), ada_and_bo(), {});
}

inline proto::State waiting_state() {
  proto::RoomView view = ada_and_bo();
  view.occupants.o.reset();
  return proto::make_state(Game(), view, {});
}

/// Ada wins with the bottom row.
inline const std::vector<int> quick_win{0, 0, 1, 1, 2, 2, 3};

inline std::string text_of(const Canvas& canvas) {
  std::string text;
  for (int y = 0; y < canvas.size().height; ++y) text += canvas.line(y) + '\n';
  return text;
}

/// A fake world in which the test plays the server, and the client is Ada.
class RoomFixture : public testing::Test {
 protected:
  FakePeer& peer() { return network.peers.back(); }

  /// Answers the request that opens a connection. A seat keeps the token that the client chose.
  void admit(const proto::State& state, std::optional<Seat> seat = Seat::x) {
    const FakePeer& opened = peer();
    seat_token = opened.last_token().value_or(ada_token);
    opened.reply(proto::Joined{room_code, seat, seat ? std::optional(seat_token) : std::nullopt});
    opened.send(state);
  }

  /// The request that gets the client's seat back.
  proto::Request resume() const { return request::Resume{room_code, seat_token}; }

  /// The same, where no person has asked for it.
  proto::Request automatic_resume() const { return request::Resume{room_code, seat_token, true}; }

  /// The moves that have been sent on all connections, as columns counted from 0.
  std::vector<int> moves_sent() const {
    std::vector<int> columns;
    for (const FakePeer& each : network.peers) {
      for (const auto& line : each.heard) {
        if (const auto* move = std::get_if<request::Move>(&line.request.value()))
          columns.push_back(move->column);
      }
    }
    return columns;
  }

  const Entry creating{example_server, request::Create{.name = "Ada"}};
  std::string seat_token = ada_token;
  connectn::test::TempFolder folder;
  FakeScheduler scheduler;
  FakeNetwork network;
  SeatStore seats{folder.path() / "seats"};
  PreferenceStore preferences{folder.path() / "preferences.json"};
  Credentials credentials{folder.path() / "keys"};
  LocalGames local_games{folder.path() / "local-games"};
  PuzzleProgress puzzle_progress{folder.path() / "puzzles.json"};
  Services services{scheduler,   network,     seats,          preferences,
                    credentials, local_games, puzzle_progress};
  Menu menu{preferences, credentials, "", theme_names};
};

}  // namespace connectn::client::test
