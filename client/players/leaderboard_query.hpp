#pragma once

#include <optional>
#include <string>

#include "client/link/conversation.hpp"
#include "client/players/list_output.hpp"

namespace connectn::client {

struct ShowLeaderboard {
  proto::Server server;
  ListOutput output;
  /// The name of a past season, or nothing for the present one.
  std::optional<std::string> season;
};

class LeaderboardQuery final : public Conversation<proto::Leaderboard> {
 public:
  LeaderboardQuery(const Services& services, const ShowLeaderboard& wanted)
      : Conversation(services, wanted.server), request_{wanted.season} {}

 private:
  void link_ready() override {
    // An older server would pass over the season, and answer with the present one.
    const std::string objection = request_.season ? link().objection_to_ladder() : "";
    if (!objection.empty()) return fail(objection);
    expect<proto::Leaderboard>(request_, [this](const proto::Leaderboard& it) { finish(it); });
  }

  proto::request::Leaderboard request_;
};

}  // namespace connectn::client
