#include <benchmark/benchmark.h>

#include "server/core/core.hpp"
#include "tests/server/fakes/fake_system.hpp"

namespace connectn::bench {
namespace {

using namespace connectn::server;

/// Games whose players have all gone, each waiting for its own expiry.
StartupState abandoned_games(std::int64_t count, Random& random) {
  StartupState open{.last_id = count};
  for (RoomId id = 1; id <= count; ++id) {
    open.rooms.push_back({.id = id,
                          .code = random_room_code(random) + std::to_string(id),
                          .owners = {Owner{}, Owner{}},
                          .game = {.status = Status::playing}});
  }
  return open;
}

/// Expiry takes days of real time, so it is measured on the core with a fake clock: one room
/// is made, left and expires among the given number of others.
void a_room_expires_among(benchmark::State& state) {
  const Limits limits{.max_games_per_minute = 0,
                      .max_rooms = 0,
                      .empty_waiting_room = Millis(1),
                      .unanswered_invite = Millis(1)};
  test::FakeSystem system;
  Core core(limits, system, abandoned_games(state.range(), system), system.now(),
            system.wall_time());
  Effects effects;
  for ([[maybe_unused]] auto round : state) {
    const ConnectionId id = core.connect("192.0.2.1", system.now()).value();
    std::vector<Input> inputs{input::Request{id, {.request = request::Create{}}},
                              input::Disconnect{id}};
    for (const Input& each : inputs)
      core.handle(each, {}, system.now(), Access::read_write, effects);
    core.keep(system.now());
    core.release(id);

    system.advance(limits.unanswered_invite);
    inputs.clear();
    core.begin_turn(system.now(), system.now(), system.wall_time());
    core.collect_due(system.now(), inputs);
    for (const Input& each : inputs)
      core.handle(each, {}, system.now(), Access::read_write, effects);
    core.keep(system.now());
    if (effects.changes.closed.size() != 1) state.SkipWithError("the room did not expire");
    effects.clear();
  }
}

BENCHMARK(a_room_expires_among)->Arg(100)->Arg(100'000);

}  // namespace
}  // namespace connectn::bench
