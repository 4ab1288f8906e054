#pragma once

#include <gmock/gmock.h>

#include <deque>
#include <optional>

#include "proto/json/codec.hpp"
#include "tests/server/fakes/fake_disk.hpp"
#include "tests/server/fakes/fake_server.hpp"
#include "tests/server/fakes/fake_system.hpp"

namespace connectn::test {

using namespace std::chrono_literals;
namespace request = proto::request;
using proto::ErrorCode;

/// A test's whole server, on a fake network, clock and disk. Change `limits` before using it.
class Rig : public testing::Test {
 protected:
  /// One connection. Whenever it waits for a message, it lets the server run.
  class Guest {
   public:
    Guest(Rig& rig, const server::Address& address);

    void send(const proto::Request& request) { wire->to_server += proto::encode_request(request); }
    /// Sends a request and returns the reply. Events that come meanwhile are kept for `news`.
    proto::Message ask(const proto::Request& request);
    template <typename Reply = proto::State>
    Reply ok(const proto::Request& request) {
      return std::get<Reply>(ask(request));
    }
    /// The error's code, or nothing if the request was taken.
    std::optional<ErrorCode> refusal(const proto::Request& request);

    /// Every message that has come since the last call, or since the last request.
    std::vector<proto::Message> news();
    /// The last state that has come.
    const proto::State& state();
    request::Resume seat() const { return {joined.room, joined.token}; }
    void hang_up();

    std::shared_ptr<Wire> wire;
    proto::Joined joined;

   private:
    std::optional<proto::Message> read();

    Rig* rig_;
    std::vector<proto::Message> heard_;
    proto::State state_;
  };

  struct Pair {
    Guest x;
    Guest o;

    /// Plays the columns in turn.
    proto::State play(std::initializer_list<int> columns);
  };

  FakeServer& server();
  Guest guest(const server::Address& address = "192.0.2.1") { return {*this, address}; }
  Pair game(const request::Create& create = {});
  /// A new connection of a player, who is registered if need be, with `key_of` their name.
  Guest player(const std::string& name);
  static std::string key_of(const std::string& name);
  Pair rated_game(const std::string& x, const std::string& o);
  /// Has both players move, which makes a rated game count, and then one of them resign.
  void rated_result(const std::string& winner, const std::string& loser);
  server::AdminReply order(const server::AdminCommand& command);
  Guest resumed(const Guest& former);
  void wait(Millis time);
  void crash_and_restart();

  server::Limits limits;
  FakeSystem system;
  FakeDisk disk;

 private:
  static Pair seat(Pair pair, const request::Create& create);

  std::optional<FakeServer> server_;
};

/// The `type` of each message, or for an error its code.
std::vector<std::string_view> kinds_of(const std::vector<proto::Message>& messages);

}  // namespace connectn::test
