#include "client/tournament/organizer.hpp"

#include <utility>

#include "client/platform/system/random.hpp"

namespace connectn::client {

OrganizeAttempt::OrganizeAttempt(const Services& services, const OrganizeTournament& wanted)
    : Conversation(services, wanted.server),
      store_(organizer_store(services.seats)),
      request_{wanted.plan} {}

void OrganizeAttempt::link_failed(const ServerError& error) {
  if (!pending_) return Conversation::link_failed(error);
  fail(error.message +
       " Run the same command again: if the tournament was created, you get that one and not a "
       "second.");
}

void OrganizeAttempt::link_ready() {
  const proto::Server& server = link().address();

  const auto is_same_request = [&](const SavedSeat& it) {
    return it.request == proto::Request(request_) && is_same_server(it.invite.server, server) &&
           link().contact().may_get(it);
  };
  pending_ = store_.take("", "", is_same_request).seat;
  if (!pending_) {
    pending_ = store_.add({.invite = {server}, .token = random_token(), .request = request_});
  }
  link().note_sent(pending_->seat());
  // Without its token, nobody could start the tournament.
  if (auto saved = pending_->save(); !saved) return fail(saved.error());
  ask(proto::request::Organize{request_.plan, pending_->seat().token},
      [this](const proto::Message& reply) { answered(reply); });
}

void OrganizeAttempt::answered(const proto::Message& reply) {
  HeldSeat pending = *std::exchange(pending_, std::nullopt);
  const auto* organized = std::get_if<proto::Organized>(&reply);
  if (organized == nullptr) {
    // The token stays for the next try, as an earlier run may have made a tournament with it.
    return fail_because_of(reply);
  }
  const proto::Invite invite{link().address(), organized->tournament};
  const auto& web = link().welcome().web;
  HeldSeat held = store_.add({.invite = invite, .token = organized->token});
  link().note_sent(held.seat());
  if (auto saved = held.save(); !saved) return fail(saved.error());
  pending.forget();
  finish(OrganizedTournament{invite, make_invitation(invite, web, proto::InviteTo::tournament)});
}

}  // namespace connectn::client
