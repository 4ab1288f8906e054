// The three ways in which a turn goes on after a failure. Each begins by reverting the
// transaction, so no handler needs a failure path of its own.

#include "server/core/handling/guards.hpp"
#include "server/service/log.hpp"
#include "server/service/service.hpp"

namespace connectn::server {
namespace {

std::string what_is_given_up(const Input& substitute) {
  if (const auto* fault = std::get_if<input::RoomFault>(&substitute)) return "room " + fault->room;
  return std::holds_alternative<input::TournamentFault>(substitute) ? "a tournament"
                                                                    : "a connection";
}

/// A command of the host has a commit of its own. So it finds in the store all that came before it,
/// such as a game that has just ended, and what comes after it finds what the command did.
bool may_share_commit(const Input& earlier, const Input& later) {
  return !std::holds_alternative<input::Admin>(earlier) &&
         !std::holds_alternative<input::Admin>(later);
}

}  // namespace

/// Handles as many inputs as fit one commit, and says how many that was.
///
/// A handler that throws may have left anything half done. So the transaction is reverted and all
/// the inputs are handled again, with a substitute for the faulty one. The substitute ends the
/// input's connection, or quarantines its room or tournament.
std::size_t Service::handle_replacing_faults(std::span<Input> inputs, TimePoint now,
                                             Access access) {
  std::size_t next = 0;
  while (next < inputs.size() && effects_.text.size() < limits_.output_bytes_per_commit) {
    if (next > 0 && !may_share_commit(inputs[next - 1], inputs[next])) break;
    try {
      core_.handle(inputs[next], look_up(inputs[next]), now, access, effects_);
      ++next;
    } catch (const std::exception& error) {
      discard();
      auto substitute = core_.substitute_for(inputs[next]);
      if (!substitute) throw;
      log::rate_limited(log::Level::error, "Giving up {} after a fault: {}",
                        what_is_given_up(*substitute), error.what());
      inputs[std::exchange(next, 0)] = std::move(*substitute);
    }
  }
  return next;
}

/// Storage is down. Each input is handled by itself. A request that turns out to need a write
/// gets `unavailable`, anything else that does is postponed, and the rest get true answers.
void Service::answer_read_only(std::span<Input> inputs, TimePoint now) {
  for (Input& input : inputs) {
    handle_replacing_faults({&input, 1}, now, Access::read_only);
    if (!effects_.changes.empty()) {
      discard();
      if (const auto* request = std::get_if<input::Request>(&input)) {
        effects_.reply(request->from, effects_.encode(unavailable(), request->line.id));
      } else if (const auto* admin = std::get_if<input::Admin>(&input)) {
        effects_.admin_replies.emplace_back(admin->serial,
                                            AdminReply::failure(unavailable().message));
      } else {
        postponed_.push_back(input);
      }
    }
    deliver(now);
  }
}

/// The commit met corruption. Each input gets a commit of its own, to find the one at fault.
void Service::isolate_corruption(std::span<Input> inputs, TimePoint now) {
  if (inputs.size() > 1) {
    for (Input& input : inputs) run({&input, 1});
    return;
  }
  // Waiting will not mend corruption, and a deadline that stayed due would run into it for ever.
  Input& input = inputs.front();
  if (std::holds_alternative<input::RoomDue>(input) ||
      std::holds_alternative<input::BotMove>(input) ||
      std::holds_alternative<input::TournamentDue>(input)) {
    input = *core_.substitute_for(input);
  }
  answer_read_only(inputs, now);
}

}  // namespace connectn::server
