#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "proto/messages/message.hpp"
#include "server/core/model/error_or.hpp"
#include "server/core/model/ids.hpp"
#include "server/core/model/limits.hpp"
#include "server/core/world/deadline_index.hpp"
#include "server/core/world/roster.hpp"

namespace connectn::server {

class Room;

/// What one address is using.
struct AddressQuota {
  /// The address's rate limits.
  struct Allowance {
    TokenBucket wrong_guesses;
    /// Hashes of the latest wrong guesses, newest first. Repeating a guess tells a guesser nothing,
    /// so a repeat is not charged to the address.
    std::array<std::uint64_t, 8> recent_guesses{};
    TokenBucket new_games;
    TokenBucket reading;
    TokenBucket registrations;
    TokenBucket challenges;
    /// The serial of each connection's analysis that is waiting or under way.
    std::map<ConnectionId, std::int64_t> analyses;

    bool is_untouched(TimePoint now) const {
      return wrong_guesses.full(now) && new_games.full(now) && reading.full(now) &&
             registrations.full(now) && challenges.full(now);
    }
  };

  int connections = 0;
  /// How many open rooms the address has made, and how many of them count against its limit.
  int rooms = 0;
  int counted_rooms = 0;
  /// The address's rooms that may be evicted, by `Room::evictable_from`.
  DeadlineIndex<Room> evictable_rooms;
  Allowance allowance;
};

/// Where a connection is: in no room, in a seat, watching (a room but no seat), or closed (`gone`).
struct Location {
  Room* room = nullptr;
  std::optional<Seat> seat;
  bool gone = false;

  bool watching() const { return room != nullptr && !seat; }
};

/// The core's side of a connection.
struct Session {
  /// The connection's own rate limits, which keep it from using up those of its address.
  struct Allowance {
    TokenBucket wrong_guesses;
    TokenBucket new_games;
  };

  /// Who the connection is, as shown by `login` or `register`.
  struct Identity {
    PlayerRef player;
    /// The connection has given the server's password, or a player's key.
    bool admitted = false;
  };

  Location location{.gone = true};
  Identity identity;
  /// The number that `admin connections` shows. Unlike an id, a serial is never used again.
  std::int64_t serial = 0;
  /// A hash of the `client` that a `ping` has given.
  std::optional<std::uint64_t> client;
  /// A `ping` has said that the person is not looking at this connection.
  bool away = false;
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
  [[nodiscard]] ErrorOr<ConnectionId> open(const Address& address, const Limits& limits,
                                           TimePoint now);
  /// Frees the id of a connection that is gone.
  void release(ConnectionId id);

  Session& operator[](ConnectionId id) { return sessions_[id]; }
  const Session& operator[](ConnectionId id) const { return sessions_[id]; }
  AddressQuota& quota(const Address& address) { return quotas_[address]; }

  /// The connections that are not gone.
  std::vector<ConnectionId> all() const;
  /// The connections outside any room that have said nothing since `since`.
  std::vector<ConnectionId> silent(TimePoint since) const;
  void limit_silence(ConnectionId id, Millis longest);
  /// The connections that have passed their own limit on silence. Each is returned only once.
  std::vector<ConnectionId> take_timed_out(TimePoint now);
  TimePoint next_silence_check() const;
  /// Drops the quota of every address that has no connection, no room and nothing to wait off.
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
