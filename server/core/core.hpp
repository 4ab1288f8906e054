#pragma once

#include <vector>

#include "server/core/game_time.hpp"
#include "server/core/handling/context.hpp"
#include "server/core/model/effects.hpp"
#include "server/core/model/input.hpp"
#include "server/core/model/random.hpp"
#include "server/core/world/world.hpp"

namespace connectn::server {

enum class Access : std::uint8_t { read_write, read_only };

/// The whole server without its I/O: inputs and the time go in, and effects come out. What `handle`
/// changes is provisional until `keep`. `revert` undoes everything since the last `keep`.
class Core {
 public:
  Core(const Limits& limits, Random& random, const StartupState& stored, TimePoint now,
       WallTime wall_time);

  [[nodiscard]] ErrorOr<ConnectionId> connect(const Address& address, TimePoint now);
  /// Frees the id of a connection whose Disconnect has been handled and kept.
  void release(ConnectionId id) { world_.sessions().release(id); }

  /// Counts a request against its connection's rate limit, and replaces the request with a refusal
  /// if the limit is passed. Call this once, however often the request is then handled and
  /// reverted.
  void charge_request(input::Request& request, TimePoint now);

  /// Sets the moment at which this turn's inputs count as having come. That is `first_read`, less
  /// the time for which the previous turn kept the server from reading. So a player's clock is not
  /// charged while their move waits inside the server.
  void begin_turn(TimePoint first_read, TimePoint now, WallTime wall_time);
  void end_turn(TimePoint now) { last_turn_took_ = time_.at(now) - turn_began_; }

  /// What to read from the store before an input is handled.
  LookupQuery needed_for(const Input& input) const;
  void handle(const Input& input, const Lookup& lookup, TimePoint now, Access access,
              Effects& effects);
  /// Whether the connection may read the archive. Ask just before each read: if all of a turn's
  /// requests were checked first, none would yet have been charged, and all would get through.
  ErrorOr<void> check_archive_read(const ArchiveRead& read, TimePoint now, Effects& effects);
  /// Fills in the reply that an archive read kept a place for.
  proto::Message answer(const ArchiveRead& read, ArchiveAnswer found, TimePoint now,
                        Effects& effects);
  /// `now` is when the output is sent, which is when a new clock starts.
  void keep(TimePoint now);
  void revert() { world_.revert(); }

  /// What to handle in place of an input whose handler threw. Each substitute does less than the
  /// one before: a request becomes a disconnect, which becomes the quarantine of the room.
  std::optional<Input> substitute_for(const Input& faulty) const;

  /// Appends the inputs that time alone has brought about, such as a fallen flag. Call this between
  /// transactions.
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
  /// These two are in game time.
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
