#pragma once

#include <expected>
#include <functional>
#include <string>

#include "client/link/query.hpp"
#include "client/platform/console/console.hpp"

/// How a command in plain mode waits for a server, and what it does when the server refuses.
namespace connectn::client {

/// One try at a command: its exit status, unless the server wants its password first.
using Attempt = std::expected<int, PasswordNeeded>;

/// Runs `attempt`, and returns its exit status. While the server wants its password, a person is
/// asked for the password and `attempt` runs again. A script is told how to give it, and fails.
int run_asking_for_password(Credentials& credentials, Console& console,
                            const std::function<Attempt()>& attempt);

/// Prints the error, and returns what it makes of the attempt.
Attempt report_failure(Console& console, const ServerError& error);

/// Waits for the `answer()` of a `Query`, a `SignInAttempt` or the like. Ctrl-C gives an error
/// without a message.
template <typename Asked>
auto await_answer(Console& console, const Asked& asked) {
  using AnswerType = std::remove_cvref_t<decltype(*asked.answer())>;
  while (!asked.answer()) {
    if (!console.wait_without_reading()) return AnswerType(std::unexpected(ServerError{}));
  }
  if constexpr (requires { asked.login(); }) {
    if (!asked.login().warning.empty()) console.complain(asked.login().warning);
  }
  return *asked.answer();
}

}  // namespace connectn::client
