#pragma once

#include <fmt/format.h>

#include <string>

#include "client/link/conversation.hpp"

namespace connectn::client {

/// A conversation that only a registered player can have, and only with a server that has a ladder.
template <typename Result>
class PlayerErrand : public Conversation<Result> {
 protected:
  using Conversation<Result>::Conversation;
  ~PlayerErrand() = default;

  /// Sends the first request.
  virtual void begin() = 0;

 private:
  void link_ready() final {
    const ServerLink& link = this->link();
    if (std::string why = link.objection_to_ladder(); !why.empty()) return this->fail(why);
    if (link.login().player) return begin();
    if (!link.login().warning.empty()) return this->fail(link.login().warning);
    const std::string server = link.address().text();
    this->fail(fmt::format("This command needs a registered player, and you are a guest on {}. {}",
                           server, advice_for_guest(server)));
  }
};

}  // namespace connectn::client
