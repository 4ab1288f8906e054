#pragma once

#include <optional>
#include <string>

#include "client/ladder/player_errand.hpp"

namespace connectn::client {

/// Turns the notifications on a player's phone on or off.
struct SetUpPhone {
  proto::Server server;
  /// Without this, nothing is changed, and the user is told how things stand.
  std::optional<bool> on;
};

struct PhoneSetup {
  /// What to tell the player, in lines that lead up to the `url`. An indented line is there to be
  /// copied.
  std::string instructions;
  /// The player's ntfy topic; empty while notifications are off.
  std::string url;

  std::string text() const { return url.empty() ? instructions : instructions + "\n    " + url; }
};

class PhoneAttempt final : public PlayerErrand<PhoneSetup> {
 public:
  PhoneAttempt(const Services& services, const SetUpPhone& wanted)
      : PlayerErrand(services, wanted.server), request_{wanted.on} {}

 private:
  void begin() override;
  std::string instructions_for(const proto::Notify& reply) const;

  proto::request::Notify request_;
};

}  // namespace connectn::client
