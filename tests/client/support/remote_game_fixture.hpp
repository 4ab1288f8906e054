#pragma once

#include "client/room/remote_session.hpp"
#include "tests/client/support/room_fixture.hpp"

namespace connectn::client::test {

using Cause = ConnectionFailure::Cause;
using proto::ErrorCode;

class RemoteGame : public RoomFixture {
 protected:
  void start(const proto::State& state = state_after({})) {
    session.emplace(services, creating);
    admit(state);
  }

  /// Returns how long it took the client to try again.
  Millis await_new_connection() {
    const auto count = network.peers.size();
    const TimePoint since = scheduler.now();
    while (network.peers.size() == count && scheduler.now() - since < 60s) scheduler.pass(10ms);
    EXPECT_GT(network.peers.size(), count);
    return scheduler.now() - since;
  }

  /// The notices and last words since the last call.
  std::string told() {
    std::string text;
    for (const SessionEvent& event : session->take_events()) {
      if (const auto* notice = std::get_if<Notice>(&event)) text += notice->text + '\n';
      if (const auto* closed = std::get_if<SessionClosed>(&event))
        text += "closed: " + closed->text;
    }
    return text;
  }

  const Entry resuming{{}, request::Resume{}};
  const Entry joining{example_server, request::Join{room_code, "Ada"}};
  std::optional<RemoteSession> session;
};

}  // namespace connectn::client::test
