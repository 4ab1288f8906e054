#pragma once

#include <expected>
#include <functional>
#include <string>

#include "client/link/conversation.hpp"
#include "client/platform/console/console.hpp"
#include "client/players/list_output.hpp"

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

/// Prints a list, or saves it, as `output` says. Returns the exit status.
int write_list(Console& console, const ListOutput& output, const std::string& text);

/// Asks a person for yes or no. A script's lines are its moves, so a script never agrees.
bool agrees(Console& console, const std::string& question);

/// Beside a list for people, says on standard error whether the connection was encrypted.
void tell_of_encryption(Console& console, const ServerLink& link, ListFormat format);

/// Ctrl-C gives an error without a message.
template <typename Result>
Answer<Result> await_answer(Console& console, const Conversation<Result>& conversation) {
  while (!conversation.answer()) {
    if (!console.wait_without_reading()) return std::unexpected(ServerError{});
  }
  return *conversation.answer();
}

/// Waits for a conversation whose result is a text for the user, and prints that or the error.
Attempt tell_result(Console& console, const Conversation<std::string>& conversation);

/// Waits for something that is to be printed. The user is told if their key was not in use.
template <typename Reply>
Answer<Reply> await_list(Console& console, const Conversation<Reply>& asked, ListFormat format) {
  Answer<Reply> answer = await_answer(console, asked);
  if (answer) tell_of_encryption(console, asked.link(), format);
  const std::string& warning = asked.link().login().warning;
  if (asked.answer() && !warning.empty()) console.complain(warning);
  return answer;
}

/// Sends one request, and waits for its reply as `await_list` does.
template <typename Reply>
Answer<Reply> query(const Services& services, Console& console, const proto::Server& server,
                    const proto::Request& request, ListFormat format = ListFormat::text) {
  return await_list(console, Query<Reply>(services, server, request), format);
}

}  // namespace connectn::client
