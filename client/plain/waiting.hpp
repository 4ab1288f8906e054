#pragma once

#include <optional>
#include "client/link/query.hpp"
#include "client/platform/console/console.hpp"

namespace connectn::client {

/// Waits for the `answer()` of a query or the like. Nothing, once it has said why, if that is a
/// failure.
template <typename Asked>
auto await_answer(Console& console, const Asked& asked) {
  using Reply = std::optional<typename std::remove_cvref_t<decltype(*asked.answer())>::value_type>;
  while (!asked.answer()) {
    if (!console.wait_without_reading()) return Reply();
  }
  if constexpr (requires { asked.login(); }) {
    if (!asked.login().warning.empty()) console.complain(asked.login().warning);
  }
  const auto& answer = *asked.answer();
  if (answer) return Reply(*answer);
  console.complain(answer.error());
  return Reply();
}

/// Asks a person for a server's password, and says whether there now is one to try. A script is
/// told how to give it.
bool ask_for_password(Credentials& credentials, Console& console, const proto::Server& server);

}  // namespace connectn::client
