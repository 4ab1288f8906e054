#pragma once

#include <expected>
#include <optional>
#include <string>

#include "client/ladder/player_errand.hpp"
#include "client/players/game_list.hpp"

namespace connectn::client {

/// A challenge that is suggested from a list, such as the leaderboard.
struct Challenge {
  proto::Server server;
  std::string opponent;
  /// By default, a ladder's usual game: it counts, and the two need not be there at the same time.
  Settings settings{.rules = {.rated = true, .days = 3}};
};

/// The challenge to another game like this one. Only a finished game against a registered player
/// has one, and the error says so.
std::expected<Challenge, std::string> challenge_after(const GameSummary& game);

/// Asks the user what to do about a challenge to them.
struct AnswerChallenge {
  GameSummary challenge;
};

/// Turns down a challenge to the user, or withdraws one of their own.
struct RejectChallenge {
  proto::Invite invite;
  /// The challenger may not challenge the user again.
  bool block = false;
};

/// The result is what to tell the player.
class RejectAttempt final : public PlayerErrand<std::string> {
 public:
  RejectAttempt(const Services& services, RejectChallenge wanted)
      : PlayerErrand(services, wanted.invite.server), wanted_(std::move(wanted)) {}

 private:
  void begin() override;
  void reject(const std::optional<GameSummary>& challenge);

  RejectChallenge wanted_;
};

/// Takes a blocked player's challenges again. The result is what to tell the user.
class UnblockAttempt final : public PlayerErrand<std::string> {
 public:
  UnblockAttempt(const Services& services, const proto::Server& server, std::string player)
      : PlayerErrand(services, server), player_(std::move(player)) {}

 private:
  void begin() override;

  std::string player_;
};

}  // namespace connectn::client
