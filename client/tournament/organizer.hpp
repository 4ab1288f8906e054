#pragma once

#include <optional>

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

struct OrganizedTournament {
  proto::Invite invite;
  Invitation invitation;
};

/// Makes a tournament. The organizer's token is saved before it is sent. If the reply is lost,
/// running the same command again finds the tournament.
class OrganizeAttempt final : public Conversation<OrganizedTournament> {
 public:
  OrganizeAttempt(const Services& services, const OrganizeTournament& wanted);

 private:
  void link_ready() override;
  void link_failed(const ServerError& error) override;
  void answered(const proto::Message& reply);

  SeatStore store_;
  proto::request::Organize request_;
  /// Set while the server may have made a tournament that this client has not heard of.
  std::optional<HeldSeat> pending_;
};

}  // namespace connectn::client
