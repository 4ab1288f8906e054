#pragma once

#include <array>
#include <cstddef>
#include <expected>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "proto/messages/message.hpp"
#include "server/core/model/ids.hpp"
#include "server/core/model/limits.hpp"
#include "server/core/world/deadline_index.hpp"
#include "server/core/world/roster.hpp"

namespace connectn::server {

class Room;

/// What one address is using.
struct AddressQuota {
  struct Allowance {
    TokenBucket wrong_guesses;
    /// Hashes of the latest of those, newest first. Repeating one tells a guesser nothing.
    std::array<std::uint64_t, 8> recent_guesses{};
    TokenBucket new_games;
    TokenBucket reading;
    TokenBucket registrations;
    /// The serial of each connection's analysis that is waiting or under way.
    std::map<ConnectionId, std::int64_t> analyses;

    bool is_whole(TimePoint now) const {
      return wrong_guesses.full(now) && new_games.full(now) && reading.full(now) &&
             registrations.full(now);
    }
  };

  int connections = 0;
  /// Its open rooms, and those of them that count against its limit.
  int rooms = 0;
  int counted_rooms = 0;
  /// Those that may be closed to make space, by the moment from which they may.
  DeadlineIndex<Room> spare_rooms;
  Allowance allowance;
};

/// Where a connection is: outside, in a room's seat, watching (a room without a seat), or gone.
struct Location {
  Room* room = nullptr;
  std::optional<Seat> seat;
  bool gone = false;

  bool watching() const { return room != nullptr && !seat; }
};

/// The core's side of a connection.
struct Session {
  /// Its own part of what its address may do.
  struct Allowance {
    TokenBucket wrong_guesses;
    TokenBucket new_games;
  };

  /// What it has shown by `login` or `register`.
  struct Identity {
    PlayerRef player;
    bool admitted = false;
  };

  Location location{.gone = true};
  Identity identity;
  /// What the host knows it by. Unlike its id, no later connection gets it.
  std::int64_t serial = 0;
  std::size_t spectator_index = 0;
  TokenBucket requests;
  Allowance allowance;
  TimePoint last_heard;
  /// The longest silence that the client has asked to be allowed, and when that is next checked.
  std::optional<Millis> longest_silence;
  TimePoint silence_check;
  std::map<Address, AddressQuota>::iterator quota;
};

/// Who is connected, and from where.
class Sessions {
 public:
  [[nodiscard]] std::expected<ConnectionId, proto::Error> open(const Address& address,
                                                               const Limits& limits, TimePoint now);
  /// Frees the id of a connection that is gone.
  void release(ConnectionId id);

  Session& operator[](ConnectionId id) { return sessions_[id]; }
  const Session& operator[](ConnectionId id) const { return sessions_[id]; }
  AddressQuota& quota(const Address& address) { return quotas_[address]; }

  /// All that are not gone.
  std::vector<ConnectionId> all() const;
  /// The connections outside any room that have said nothing since `since`.
  std::vector<ConnectionId> silent(TimePoint since) const;
  void limit_silence(ConnectionId id, Millis longest);
  /// The connections that have passed their own limit on silence. Each is given once.
  std::vector<ConnectionId> take_timed_out(TimePoint now);
  TimePoint next_silence_check() const;
  /// Drops the quotas that have nothing left to remember.
  void forget_unused_quotas(TimePoint now);

  int count() const { return static_cast<int>(sessions_.size() - free_ids_.size()); }
  std::size_t quota_count() const { return quotas_.size(); }

 private:
  std::vector<Session> sessions_;
  std::int64_t last_serial_ = 0;
  std::vector<ConnectionId> free_ids_;
  std::set<std::pair<TimePoint, ConnectionId>> silence_checks_;
  std::map<Address, AddressQuota> quotas_;
};

}  // namespace connectn::server
