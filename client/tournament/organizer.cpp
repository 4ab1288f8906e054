#include "client/tournament/organizer.hpp"

#include <utility>

#include "client/platform/system/random.hpp"

namespace connectn::client {

OrganizeAttempt::OrganizeAttempt(const Services& services, const OrganizeTournament& wanted)
    : store_(organizer_store(services.seats)), request_{wanted.plan} {
  conversation_.emplace(
      services, wanted.server, [this](const Login& /*login*/) { send(); },
      [this](ServerError error) {
        if (pending_) {
          error.message += " Run the same command again: it finds the tournament if that was made.";
        }
        finish(std::unexpected(std::move(error)));
      });
}

void OrganizeAttempt::send() {
  const proto::Server& server = conversation_->link().address();
  const auto& server_id = conversation_->link().server_id();
  store_.hide_other_servers(server, *server_id);
  pending_ = store_.take_pending(server, request_).seat;
  if (!pending_) {
    pending_ = store_.add(
        {.invite = {server}, .token = random_token(), .request = request_, .server_id = server_id});
  }
  // Without its token, nobody could start the tournament.
  if (auto saved = pending_->save(); !saved)
    return finish(std::unexpected(ServerError{saved.error()}));
  conversation_->ask(proto::request::Organize{request_.plan, pending_->seat().token},
                     [this](const proto::Message& reply) { answered(reply); });
}

void OrganizeAttempt::answered(const proto::Message& reply) {
  HeldSeat pending = *std::exchange(pending_, std::nullopt);
  const auto* organized = std::get_if<proto::Organized>(&reply);
  if (organized == nullptr) {
    // The token stays for the next try, as an earlier run may have made a tournament with it.
    return conversation_->fail_because_of(reply);
  }
  const proto::Invite invite{conversation_->link().address(), organized->tournament};
  const auto& web = conversation_->link().welcome().web;
  HeldSeat held = store_.add({.invite = invite,
                              .token = organized->token,
                              .link = public_link(web),
                              .server_id = conversation_->link().server_id()});
  if (auto saved = held.save(); !saved) return finish(std::unexpected(ServerError{saved.error()}));
  pending.forget();
  finish(Organized{invite, make_invitation(invite, web, proto::InviteTo::tournament)});
}

void OrganizeAttempt::finish(Answer<Organized> answer) {
  answer_ = std::move(answer);
  conversation_.reset();
}

}  // namespace connectn::client
