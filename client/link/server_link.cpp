#include "client/link/server_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/platform/system/random.hpp"

namespace connectn::client {

void ServerLink::dial(proto::Server address) {
  // Whoever has logged in with --ca need not name the certificate again.
  const auto key = services_.credentials.keys().key_for(address);
  if (key && address.ca_file.empty()) address.ca_file = key->server.ca_file;
  if (address != address_) {
    address_ = std::move(address);
    server_id_.reset();
    login_ = {};
  }
  connect();
}

void ServerLink::connect() {
  retry_.reset();
  channel_.emplace(
      services_.scheduler, services_.network, address_,
      [this](const proto::Message& event) { receive(event); },
      [this](const ConnectionFailure& failure) { connection_failed(failure); });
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
  if (server_id_ && server_id_ != welcome.server_id) {
    return connection_lost("Another server now answers at " + address_.text() + '.');
  }
  server_id_ = welcome.server_id;
  welcome_ = welcome;
  log_in();
}

void ServerLink::log_in() {
  const auto done = [this](const LoginResult& result) {
    if (result) {
      login_ = *result;
      listener_.link_ready();
    } else if (is_reconnecting() && is_temporary(result.error())) {
      connection_lost(result.error().message);
    } else {
      give_up(explain(result.error()));
    }
  };
  if (listener_.wants_saved_key()) {
    log_in_with_saved_key(*channel_, services_.credentials, address_, done);
  } else {
    log_in_as_guest(*channel_, services_.credentials, address_, {}, done);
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

void ServerLink::connection_failed(const ConnectionFailure& failure) {
  const std::string why = describe(failure, address_);
  if (failure.cause == ConnectionFailure::Cause::garbled) return give_up({why});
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
  return {services_.credentials.has_tried_password(address_)
              ? fmt::format("That is not the password of {}.", address_.text())
              : fmt::format("{} needs a password, which its host can tell you.", address_.text()),
          PasswordNeeded{address_}};
}

bool is_temporary(const proto::Error& error) {
  using enum proto::ErrorCode;
  return error.code == unavailable || error.code == rate_limited || error.code == server_full;
}

std::string refusal_message(const proto::Message& reply) {
  const auto* error = std::get_if<proto::Error>(&reply);
  return error != nullptr ? error->message : "The server's answer does not fit the question.";
}

}  // namespace connectn::client
