#include "client/plain/tasks/waiting.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <system_error>

#include "client/platform/system/process.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {
namespace {

/// Returns whether there now is a password to try.
bool ask_for_password(Credentials& credentials, Console& console, const PasswordNeeded& asker) {
  // A script's lines are its moves, so none is read as a password.
  if (!console.interactive()) {
    const std::string trust = "connectn trust " + address_for_others(asker.server).text();
    console.complain(
        asker.is_suspect
            ? "CONNECTN_PASSWORD is not sent to this server. If the host confirms the change: " +
                  trust
            : "In a script, put the password in CONNECTN_PASSWORD, and set CONNECTN_SERVER=" +
                  asker.server.text());
    return false;
  }
  for (;;) {
    const auto line = console.read_secret("Password? Ask the server's host if you do not know it.");
    if (!line) return false;
    const auto password = parse_password(*line);
    if (password) {
      credentials.set_password(asker, *password);
      return true;
    }
    console.say(password.error());
  }
}

}  // namespace

int run_asking_for_password(Credentials& credentials, Console& console,
                            const std::function<Attempt()>& attempt) {
  for (;;) {
    const Attempt status = attempt();
    if (status) return *status;
    if (!ask_for_password(credentials, console, status.error())) return exit_failure;
  }
}

Attempt report_failure(Console& console, const ServerError& error) {
  if (!error.message.empty()) console.complain(error.message);
  if (error.password_needed) return std::unexpected(*error.password_needed);
  return exit_failure;
}

Attempt tell_result(Console& console, const Conversation<std::string>& conversation) {
  const auto text = await_answer(console, conversation);
  if (!text) return report_failure(console, text.error());
  console.say(*text);
  return exit_success;
}

int write_list(Console& console, const ListOutput& output, const std::string& text) {
  if (output.file.empty()) {
    console.say(text);
    return exit_success;
  }
  std::ofstream file(output.file, std::ios::binary);
  file << proto::spreadsheet_file(text) << std::flush;
  if (!file) {
    console.complain(
        fmt::format("Cannot write {}: {}.", output.file, std::generic_category().message(errno)));
    return exit_failure;
  }
  console.say(fmt::format("Saved {}.", output.file));
  return exit_success;
}

bool agrees(Console& console, const std::string& question) {
  if (!console.interactive()) return false;
  for (;;) {
    console.say(question + " Type yes or no.");
    const std::string word = proto::ascii_lower(proto::trimmed(console.read_line().value_or("no")));
    if (word == "yes" || word == "y") return true;
    if (word == "no" || word == "n") return false;
  }
}

void tell_of_encryption(Console& console, const ServerLink& link, ListFormat format) {
  if (format != ListFormat::text) return;
  // A script's log is spared the good news.
  if (console.interactive() || !link.address().is_encrypted()) {
    console.complain(encryption_sentence(link.address()));
  }
}

}  // namespace connectn::client
