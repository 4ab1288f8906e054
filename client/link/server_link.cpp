#include "client/link/server_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <tuple>
#include "client/address/invitation.hpp"
#include "client/link/trust.hpp"
#include "client/platform/system/random.hpp"

namespace connectn::client {

void ServerLink::dial(proto::Server address) {
  // Whoever has logged in with --ca need not name the certificate again.
  const auto key = services_.credentials.keys().key_for(address);
  if (key && address.ca_file.empty()) address.ca_file = key->server.ca_file;
  if (address != contact_.asked && address != contact_.address) {
    contact_ = {address, saved_address_behind(services_.credentials, address).value_or(address)};
    trial_.reset();
    server_id_.reset();
    login_ = {};
  }
  connect();
}

void ServerLink::connect() {
  retry_.reset();
  channel_.emplace(
      services_.scheduler, services_.network, address(),
      [this](const proto::Message& event) { receive(event); },
      [this](const ConnectionFailure& failure) { connection_failed(failure); });
}

void ServerLink::try_game_port(const proto::Server& address, const std::string& server_id) {
  trial_ = {server_id, services_.scheduler.after(game_port_patience, [this] { stay_with_link(); })};
  contact_.address = address;
  connect();
}

void ServerLink::stay_with_link() {
  trial_.reset();
  services_.credentials.links_without_game_port.insert(contact_.asked.text());
  contact_.address = contact_.asked;
  connect();
}

void ServerLink::receive(const proto::Message& event) {
  if (const auto* welcome = std::get_if<proto::Welcome>(&event)) return welcomed(*welcome);
  if (const auto* bye = std::get_if<proto::Bye>(&event)) return dismissed(*bye);
  if (const auto* error = std::get_if<proto::Error>(&event)) {
    return connection_failed({ConnectionFailure::Cause::rejected, error->message});
  }
  listener_.link_received(event);
}

void ServerLink::welcomed(const proto::Welcome& welcome) {
  if (trial_ && trial_->server_id != welcome.server_id) return stay_with_link();
  trial_.reset();
  if (!server_id_) {
    const auto game_port = likely_address_behind(services_.credentials, address(), welcome);
    if (game_port) return try_game_port(*game_port, *welcome.server_id);
  }
  if (server_id_ && server_id_ != welcome.server_id) {
    return connection_lost(fmt::format(
        "Another server now answers at {}. Ask its host whether the earlier one will be back.",
        address().text()));
  }
  server_id_ = welcome.server_id;
  welcome_ = welcome;
  meet(services_.credentials.servers(), contact_, welcome);
  log_in();
}

void ServerLink::log_in() {
  const auto done = [this](const LoginResult& result) {
    if (result) {
      login_ = *result;
      if (const auto& former = login_.key_before_rename) {
        services_.seats.rename_registered(*former, login_.player->name);
      }
      listener_.link_ready();
    } else if (is_reconnecting() && is_temporary(result.error())) {
      connection_lost(result.error().message);
    } else {
      give_up(explain(result.error()));
    }
  };
  if (listener_.wants_saved_key()) {
    log_in_with_saved_key(*channel_, services_.credentials, contact_, done);
  } else {
    log_in_as_guest(*channel_, services_.credentials, contact_, {}, done);
  }
}

void ServerLink::dismissed(const proto::Bye& bye) {
  if (bye.reason == proto::ByeReason::replaced) return listener_.link_received(bye);
  if (bye.reason == proto::ByeReason::kicked) return give_up({bye.message});
  if (bye.reason == proto::ByeReason::idle) {
    return connection_lost("The server heard nothing from this program for a while.");
  }
  connection_failed({ConnectionFailure::Cause::rejected, bye.message});
}

void ServerLink::connection_failed(ConnectionFailure failure) {
  using enum ConnectionFailure::Cause;
  if (trial_) return stay_with_link();
  if (failure.cause == too_old && services_.credentials.servers().at(address())) {
    failure = {untrusted,
               "it no longer proves who it is, so it may be an impostor, or have gone back to a "
               "version that is too old. Nothing was sent to it"};
  }
  std::string why = describe(failure, address());
  const bool is_suspect = failure.cause == untrusted || failure.cause == rejected_unproven;
  if (!is_suspect && !server_id_ && contact_.asked != address()) {
    why += fmt::format(
        " That is the encrypted address that was saved for {}. If the server has moved, give its "
        "new address.",
        contact_.asked.text());
  }
  if (failure.cause == garbled) return give_up({why});
  connection_lost(why);
}

void ServerLink::connection_lost(const std::string& why) {
  if (server_id_ && listener_.wants_to_reconnect()) return reconnect_later(why);
  give_up({why});
}

void ServerLink::reconnect_later(const std::string& why) {
  // The jitter keeps a restarted server from meeting all its players in the same instant.
  const auto longest = static_cast<int>(retry_pause_.count());
  retry_ = services_.scheduler.after(Millis(random_between(longest / 2, longest)),
                                     [this] { connect(); });
  retry_pause_ = std::min(retry_pause_ * 2, slowest_retry);

  std::optional<std::string> notice;
  if (!last_interruption_) {
    notice = "Connection lost. " + why + " Reconnecting...";
  } else if (last_interruption_ != why) {
    notice = why + " Still trying...";
  }
  last_interruption_ = why;
  channel_.reset();
  listener_.link_interrupted(notice);
}

void ServerLink::mark_recovered() {
  last_interruption_.reset();
  retry_pause_ = first_retry;
}

void ServerLink::give_up(const ServerError& error) {
  close();
  listener_.link_failed(error);
}

void ServerLink::close() {
  if (std::exchange(trial_, std::nullopt)) contact_.address = contact_.asked;
  channel_.reset();
  retry_.reset();
  mark_recovered();
}

void ServerLink::ask(const proto::Request& request, MessageHandler on_reply) {
  if (channel_) channel_->ask(request, std::move(on_reply));
}

ServerError ServerLink::explain(const proto::Message& reply) const {
  const auto* error = std::get_if<proto::Error>(&reply);
  if (error == nullptr || error->code != proto::ErrorCode::password_needed) {
    return {refusal_message(reply)};
  }
  const PasswordNeeded needed{address(), contact_.server_id, contact_.is_suspect()};
  if (services_.credentials.has_tried_password(contact_)) {
    return {fmt::format("That is not the password of {}.", address().text()), needed};
  }
  return {
      fmt::format("{}{} needs a password, which its host can tell you.{}",
                  contact_.expected ? changed_server_text(contact_) + ' ' : "", address().text(),
                  address().is_encrypted() ? "" : " The connection is not encrypted."),
      needed};
}

void ServerLink::note_sent(SavedSeat& seat) const {
  const bool is_old_file = !seat.server_id && seat.saved_at != 0;
  if (is_old_file) note_old_file_accepted(services_.credentials.servers(), contact_);
  seat.server_id = server_id_;
  // The link that the user gave must find this seat again.
  seat.link = contact_.asked != address() ? contact_.asked : public_link(welcome_.web);
  if (!address().is_encrypted()) return;
  seat.encrypted = true;
  if (!seat.invite.server.is_encrypted()) seat.invite.server = address();
}

std::string ServerLink::take_news_of_change() {
  auto& expected = contact_.expected;
  // A password that the user has typed was asked for with the same news.
  if (!expected || expected->reported_id == contact_.server_id ||
      services_.credentials.has_tried_password(contact_)) {
    return "";
  }
  expected->reported_id = contact_.server_id;
  // If the file cannot be written, the user is told again next time.
  std::ignore = services_.credentials.servers().save(*expected);
  return changed_server_text(contact_);
}

std::string ServerLink::objection_to_ladder() const {
  if (has_feature(welcome_, "ladder")) return "";
  return fmt::format("The server at {} is too old for that. Ask its host to upgrade it.",
                     address().text());
}

bool is_temporary(const proto::Error& error) {
  using enum proto::ErrorCode;
  return error.code == unavailable || error.code == rate_limited || error.code == server_full;
}

std::string refusal_message(const proto::Message& reply) {
  const auto* error = std::get_if<proto::Error>(&reply);
  return error != nullptr ? error->message : "The server sent an unexpected reply.";
}

}  // namespace connectn::client
