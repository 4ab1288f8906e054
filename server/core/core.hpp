#pragma once

#include <expected>
#include <vector>

#include "server/core/game_time.hpp"
#include "server/core/handling/handlers.hpp"
#include "server/core/model/effects.hpp"
#include "server/core/model/input.hpp"
#include "server/core/model/random.hpp"
#include "server/core/world/world.hpp"

namespace connectn::server {

enum class Access : std::uint8_t { read_write, read_only };

/// The whole server without its I/O: inputs and the time go in, effects come out. What `handle`
/// changes is provisional until `keep`; `revert` undoes everything since the last `keep`.
class Core {
 public:
  Core(const Limits& limits, Random& random, const OpenRooms& stored, TimePoint now,
       WallTime wall_time);

  [[nodiscard]] std::expected<ConnectionId, proto::Error> connect(const Address& address,
                                                                  TimePoint now);
  /// Frees the id of a connection whose Disconnect has been handled and kept.
  void release(ConnectionId id) { world_.sessions().release(id); }

  /// Counts a request against its connection's rate, and turns it into a refusal if it is over.
  /// Done once, however often the request is then handled and reverted.
  void meter(input::Request& request, TimePoint now);

  /// A turn's inputs are judged as of the earliest moment at which they can have come: before its
  /// first one was read, by as long as the turn before kept the server from reading. So no time
  /// that a move waits inside the server is charged.
  void begin_turn(TimePoint first_read, TimePoint now, WallTime wall_time);
  void end_turn(TimePoint now) { last_turn_took_ = time_.at(now) - turn_began_; }

  /// What to read from the store before an input is handled.
  LookupQuery needed_for(const Input& input) const;
  void handle(const Input& input, const Lookup& lookup, TimePoint now, Access access,
              Effects& effects);
  /// Whether the archive may be read. It is asked just before the read, or one
  /// turn's worth of guesses and long records would all get through.
  Outcome admit(const ArchiveRead& read, TimePoint now, Effects& effects);
  /// Fills in the reply that an archive read kept a place for.
  proto::Message answer(const ArchiveRead& read, ArchiveAnswer found, TimePoint now,
                        Effects& effects);
  /// `now` is when the output is sent, which is when a new clock starts.
  void keep(TimePoint now);
  void revert() { world_.revert(); }

  /// What to handle in place of an input that threw. Each substitute does less than the last.
  std::optional<Input> substitute_for(const Input& faulty) const;

  /// Appends the inputs that time alone has brought about. Call it between transactions.
  void collect_due(TimePoint now, std::vector<Input>& inputs);
  TimePoint next_deadline() const;

  void pause_clocks(TimePoint now);
  void resume_clocks(TimePoint now);

  const World& world() const { return world_; }

 private:
  Context context(TimePoint now, Access access, Effects& effects, const Lookup& lookup);

  const Limits& limits_;
  Random& random_;
  World world_;
  GameTime time_;
  /// In game time.
  TimePoint input_time_;
  TimePoint turn_began_;
  Millis last_turn_took_{};
  WallTime wall_time_;
  Serials serials_;
  TimePoint next_housekeeping_;
  /// When to tell the rooms that their clocks have paused or resumed.
  std::optional<TimePoint> clock_update_at_;
};

}  // namespace connectn::server
