#include "client/ladder/unregister.hpp"

#include <fmt/format.h>

#include "client/players/sign_in.hpp"

namespace connectn::client {

void UnregisterAttempt::begin() {
  if (link().login().key != key_.key) {
    return fail(fmt::format("You are now {} there, and not {}, so nothing was deleted.",
                            link().login().player->name, key_.name));
  }
  expect<proto::Unregistered>(proto::request::Unregister{}, [this](const auto& /*reply*/) {
    const std::string text = fmt::format("{} is deleted from {}.", key_.name, key_.server.text());
    const auto forgotten = forget_player(services_, key_);
    if (!forgotten) return fail(text + ' ' + forgotten.error());
    finish(text + " You can still play there as a guest.");
  });
}

}  // namespace connectn::client
