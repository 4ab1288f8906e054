#include "client/handover/giving.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <functional>
#include <iterator>
#include "client/link/handover_reply.hpp"
#include "client/tournament/organizer.hpp"
#include "client/tournament/tournament_entry.hpp"

namespace connectn::client {
namespace {

/// Every unfinished seat, tournament and entry, the latest first.
std::vector<SavedSeat> all_open_tokens(const SeatStore& seats) {
  std::vector<SavedSeat> tokens;
  for (const SeatStore& store : {seats, organizer_store(seats), entry_store(seats)}) {
    std::ranges::move(store.unfinished_seats(), std::back_inserter(tokens));
  }
  std::erase_if(tokens, [](const SavedSeat& it) { return it.request.has_value(); });
  std::ranges::sort(tokens, std::greater(), &SavedSeat::saved_at);
  return tokens;
}

/// The server for a `handover` that names none: the default one if the user has anything there, and
/// otherwise that of the latest key or token.
std::optional<proto::Server> usual_handover_server(const KeyStore& keys,
                                                   const std::vector<SavedSeat>& tokens) {
  if (const auto key = keys.key_for_default_server()) return key->server;
  if (const auto usual = proto::parse_server(default_server())) {
    for (const SavedSeat& token : tokens) {
      if (is_saved_for(token, *usual)) return token.invite.server;
    }
  }
  const auto key = keys.usual();
  if (key && (tokens.empty() || key->saved_at > tokens.front().saved_at)) return key->server;
  return tokens.empty() ? std::nullopt : std::optional(tokens.front().invite.server);
}

}  // namespace

std::expected<HandOver, std::string> find_what_to_hand_over(const Services& services,
                                                            std::string_view typed,
                                                            const std::string& ca_file) {
  const KeyStore& keys = services.credentials.keys();
  const std::vector<SavedSeat> tokens = all_open_tokens(services.seats);
  if (typed.empty()) {
    const auto server = usual_handover_server(keys, tokens);
    if (server) return HandOver{with_certificates(*server, ca_file)};
    return std::unexpected(
        "There is nothing to hand over: no player, open game or tournament is saved here.");
  }
  // This reads a room's invite as well as a tournament's.
  const auto invite = proto::parse_invite(typed, default_server(), proto::InviteTo::tournament);
  for (const SavedSeat& token : tokens) {
    if (!invite || token.invite.room != invite->room) continue;
    const auto route = typed.contains('/') ? route_to(token, invite->server) : token.invite.server;
    if (route) return HandOver{with_certificates(*route, ca_file), invite->room};
  }
  // A host's name may look like a code.
  const auto server = proto::parse_server(typed);
  const auto is_there = [&](const SavedSeat& it) { return route_to(it, *server).has_value(); };
  if (server && (keys.key_for(*server) || std::ranges::any_of(tokens, is_there))) {
    return HandOver{with_certificates(*server, ca_file)};
  }
  if (!invite && !server) return std::unexpected(server.error());
  return std::unexpected(fmt::format(
      "There is nothing to hand over: no player, open game or tournament is saved for {}.",
      invite ? invite->room : server->text()));
}

void HandoverAttempt::link_ready() {
  const std::vector<SavedSeat> seats = wanted_in(services_.seats);
  const std::vector<SavedSeat> organized = wanted_in(organizer_store(services_.seats));
  const std::vector<SavedSeat> entries = wanted_in(entry_store(services_.seats));
  const Login& login = link().login();
  const bool needs_key = std::ranges::any_of(seats, &SavedSeat::registered) ||
                         std::ranges::any_of(entries, &SavedSeat::registered);
  if (login.player && (code_.empty() || needs_key)) {
    belongings_.player = {login.player->name, login.key};
  }
  for (const SavedSeat& seat : seats) {
    // The key brings all of its player's seats along.
    if (!code_.empty() || !seat.registered) add(belongings_.seats, seat, "");
  }
  for (const SavedSeat& tournament : organized) add(belongings_.organizer, tournament, "");
  for (const SavedSeat& entry : entries) add(belongings_.entries, entry, entry.name);
  if (belongings_.is_empty()) {
    if (objection_.empty()) objection_ = login.warning;
    return fail(fmt::format("There is nothing to hand over on {}.{}{}", link().address().text(),
                            objection_.empty() ? "" : " ", objection_));
  }
  ask(proto::request::Handover{handover_text(belongings_)}, [this](const proto::Message& reply) {
    const MadeHandover offer = offer_from(reply, link(), belongings_);
    if (!offer) return fail(offer.error());
    finish(*offer);
  });
}

std::vector<SavedSeat> HandoverAttempt::wanted_in(const SeatStore& store) {
  const Contact& contact = link().contact();
  std::vector<SavedSeat> tokens = store.unfinished_seats();
  std::ranges::sort(tokens, std::greater(), &SavedSeat::saved_at);
  std::erase_if(tokens, [&](const SavedSeat& saved) {
    const bool is_wanted = code_.empty()
                               ? !saved.request && !saved.unknown_to_server && saved.engine.empty()
                               : saved.invite.room == code_;
    const bool is_proven = contact.address.uses_starttls() && saved.server_id == contact.server_id;
    if (!is_wanted || !(is_proven || is_saved_for(saved, contact))) {
      return true;
    }
    if (contact.may_get(saved)) return false;
    const std::string what = "What is saved for " + saved.invite.room;
    objection_ = contact.owns(saved.server_id) ? what + " goes only over an encrypted connection."
                                               : other_server_text(what, contact.address);
    return true;
  });
  return tokens;
}

void HandoverAttempt::add(std::vector<Belongings::Token>& list, const SavedSeat& saved,
                          const std::string& name) {
  list.push_back({saved.invite.room, saved.token, saved.side, name});
  if (handover_text(belongings_).size() <= proto::Bounds::handover_bytes) return;
  list.pop_back();
  ++left_out_;
}

}  // namespace connectn::client
