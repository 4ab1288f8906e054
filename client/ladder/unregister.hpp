#pragma once

#include <string>

#include "client/ladder/player_errand.hpp"

namespace connectn::client {

/// Deletes a player on their server, and then their key and seats on this device. The result is
/// what to tell the user.
class UnregisterAttempt final : public PlayerErrand<std::string> {
 public:
  /// `key` is that of the player whom the user has agreed to delete.
  UnregisterAttempt(const Services& services, const proto::Server& server, SavedKey key)
      : PlayerErrand(services, server), services_(services), key_(std::move(key)) {}

 private:
  void begin() override;

  Services services_;
  SavedKey key_;
};

}  // namespace connectn::client
