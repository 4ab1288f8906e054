#include "client/ladder/challenges.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace connectn::client {
namespace {

std::string rejected_text(const GameSummary& challenge, bool block) {
  const std::string name = challenge.opponent().value_or(proto::Player{}).name;
  if (!challenge.is_challenge_to_me()) {
    return fmt::format("You have withdrawn your challenge to {}.", name);
  }
  std::string text = fmt::format("You have turned down {}'s challenge.", name);
  if (!block) return text;
  return fmt::format("{0} {1} cannot challenge you again, until you use `connectn unblock`.", text,
                     name);
}

}  // namespace

std::expected<Challenge, std::string> challenge_after(const GameSummary& game) {
  if (game.status != Status::over) return std::unexpected("That game is not over yet.");
  const auto opponent = game.opponent();
  if (!opponent || !opponent->registered) {
    return std::unexpected("Only a registered player can be challenged.");
  }
  return Challenge{game.invite.server, opponent->name, game.settings};
}

void RejectAttempt::begin() {
  // The reply to `reject` says neither whose challenge it was, nor to whom.
  expect<proto::Rooms>(proto::request::Mine{}, [this](const proto::Rooms& mine) {
    const auto room = std::ranges::find(mine.rooms, wanted_.invite.room, &proto::ListedRoom::room);
    if (room == mine.rooms.end() || !room->opponent) return reject(std::nullopt);
    reject(summary_of(link().address(), *room));
  });
}

void RejectAttempt::reject(const std::optional<GameSummary>& challenge) {
  expect<proto::Rejected>(
      proto::request::Reject{wanted_.invite.room, wanted_.block},
      [this, challenge](const proto::Rejected& it) {
        finish(challenge ? rejected_text(*challenge, wanted_.block)
                         : fmt::format("The challenge in room {} is closed.", it.room));
      });
}

void UnblockAttempt::begin() {
  expect<proto::Profile>(proto::request::Unblock{player_}, [this](const proto::Profile& it) {
    finish(fmt::format("{} can challenge you.", it.player.name));
  });
}

}  // namespace connectn::client
