#pragma once

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>

#include "server/core/stored.hpp"

namespace connectn::server {

struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What is stored is not what this program wrote. Trying again will not help, but other changes
/// may still work.
struct Corruption : StoreError {
  explicit Corruption(const std::string& how) : StoreError("it is damaged: " + how) {}
};

/// All that the server asks of a database. Any call may throw StoreError.
class Store {
 public:
  virtual ~Store() = default;

  /// Called once, before anything else. Every room in it is sound. Its cost must not grow with the
  /// archive.
  virtual OpenRooms load() = 0;

  /// Once this returns, all of the changes outlive a crash. If it throws, none was made.
  virtual void commit(const Changes& changes) = 0;
  /// Makes a write that changes nothing, to learn whether commits would work again.
  virtual void probe() = 0;
  /// Throws if what has been stored would not be found by the next start. It writes nothing.
  virtual void verify() {}

  /// An archived game; without a number, the room's latest.
  virtual std::optional<StoredGame> find_game(const std::string& room,
                                              std::optional<int> number) = 0;
  virtual bool has_games(const std::string& room) = 0;

  /// Deletes a few of the games that ended more than `age` ago, and says whether it found any.
  virtual bool prune(std::chrono::days age) = 0;
};

}  // namespace connectn::server
