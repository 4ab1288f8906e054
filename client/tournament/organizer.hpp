#pragma once

#include <optional>
#include <string>

#include "client/address/invitation.hpp"
#include "client/link/conversation.hpp"

namespace connectn::client {

struct OrganizeTournament {
  proto::Server server;
  proto::TournamentPlan plan;
};

/// Where organizers' tokens are saved. Each is saved as a seat, with the tournament's code in place
/// of a room's.
inline SeatStore organizer_store(const SeatStore& seats) { return seats.beside("tournaments"); }

/// Makes a tournament. The organizer's token is saved before it is sent. If the reply is lost,
/// running the same command again finds the tournament.
class OrganizeAttempt {
 public:
  struct Organized {
    proto::Invite invite;
    Invitation invitation;
  };

  OrganizeAttempt(const Services& services, const OrganizeTournament& wanted);

  /// Nothing until the server has answered.
  const std::optional<Answer<Organized>>& answer() const { return answer_; }

 private:
  void send();
  void answered(const proto::Message& reply);
  void finish(Answer<Organized> answer);

  SeatStore store_;
  proto::request::Organize request_;
  /// Set while the server may have made a tournament that this client has not heard of.
  std::optional<HeldSeat> pending_;
  std::optional<Answer<Organized>> answer_;
  std::optional<Conversation> conversation_;
};

}  // namespace connectn::client
