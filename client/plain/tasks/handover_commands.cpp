#include "client/plain/tasks/handover_commands.hpp"

#include <fmt/format.h>
#include <tuple>
#include "client/handover/giving.hpp"
#include "client/handover/taking.hpp"
#include "client/plain/tasks/key_commands.hpp"
#include "client/plain/tasks/waiting.hpp"
#include "client/platform/system/process.hpp"
#include "proto/messages/unicode.hpp"

namespace connectn::client {

std::optional<HandoverOffer> hand_over(const Services& services, Console& console,
                                       std::string_view typed, const std::string& ca_file) {
  const auto wanted = find_what_to_hand_over(services, typed, ca_file);
  if (!wanted) {
    console.complain(wanted.error());
    return std::nullopt;
  }
  const HandoverAttempt attempt(services, *wanted);
  const auto offer = await_answer(console, attempt);
  if (!offer) {
    std::ignore = report_failure(console, offer.error());
    return std::nullopt;
  }
  if (const std::string& warning = attempt.link().login().warning; !warning.empty()) {
    console.complain(warning);
  }
  console.say(offer->text());
  if (attempt.left_out() > 0) {
    console.say(fmt::format("{} more did not fit. Hand each over with: connectn handover CODE",
                            attempt.left_out()));
  }
  console.say(encryption_sentence(attempt.link().address()));
  return *offer;
}

TakeoverResult take_over(const Services& services, Console& console, const HandoverLink& link,
                         bool may_change_player) {
  const auto taken = await_answer(console, TakeoverAttempt(services, link));
  if (!taken) return {report_failure(console, taken.error()).value_or(exit_failure)};
  console.say(taken->text);
  if (const auto& change = taken->player_change) {
    if (!may_change_player && !agrees(console, change->question)) {
      console.say(change->if_declined);
      // A person has got what they chose, but a script is not the player that it asked to be.
      return {console.interactive() ? exit_success : exit_failure};
    }
    if (sign_in_plainly(services, console, change->sign_in) != exit_success) return {exit_failure};
  }
  return {taken->has_fault ? exit_failure : exit_success, activity_after(*taken)};
}

}  // namespace connectn::client
