#include <benchmark/benchmark.h>

#include "server/core/core.hpp"
#include "server/dice.hpp"
#include "tests/server/fakes/fake_disk.hpp"
#include "tests/server/fakes/fake_machine.hpp"

namespace connectn::bench {
namespace {

using namespace connectn::server;

/// Games whose players have all gone, each waiting for its own expiry.
OpenRooms abandoned_games(std::int64_t count, Chance& chance) {
  OpenRooms open{.last_id = count};
  for (RoomId id = 1; id <= count; ++id) {
    open.rooms.push_back({.id = id,
                          .code = chance.room_code().value() + std::to_string(id),
                          .owners = {Owner{}, Owner{}},
                          .game = {.status = Status::playing}});
  }
  return open;
}

/// Expiry takes an hour of real time, so it is measured on the core with a fake clock: one room
/// is made, left and expires among the given number of others.
void a_room_expires_among(benchmark::State& state) {
  const Limits limits{.max_games_per_minute = 0, .max_rooms = 0, .empty_waiting_room = Millis(1)};
  test::FakeMachine machine;
  test::FakeDisk disk;
  Dice dice(machine, disk);
  Core core(limits, dice, abandoned_games(state.range(), dice), machine.now());
  Effects effects;
  for ([[maybe_unused]] auto round : state) {
    const ConnectionId id = core.connect("192.0.2.1", machine.now()).value();
    std::vector<Input> inputs{input::Request{id, {.request = request::Create{}}},
                              input::Departure{id}};
    for (const Input& each : inputs) core.handle(each, machine.now(), Access::read_write, effects);
    core.keep();
    core.release(id);

    machine.advance(limits.empty_waiting_room);
    inputs.clear();
    core.collect_due(machine.now(), inputs);
    for (const Input& each : inputs) core.handle(each, machine.now(), Access::read_write, effects);
    core.keep();
    if (effects.changes.closed.size() != 1) state.SkipWithError("the room did not expire");
    effects.clear();
  }
}

BENCHMARK(a_room_expires_among)->Arg(100)->Arg(100'000);

}  // namespace
}  // namespace connectn::bench
