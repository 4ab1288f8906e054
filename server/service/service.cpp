#include "server/service.hpp"

#include <algorithm>

#include "common/overloaded.hpp"
#include "server/core/guards.hpp"
#include "server/log.hpp"

namespace connectn::server {

using log::Level;

Service::Service(const Limits& limits, Ports ports, std::chrono::days keep)
    : limits_(limits),
      ports_(ports),
      dice_(ports.machine, ports.store),
      core_(limits, dice_, ports.store.load(), ports.machine.now()),
      keep_(keep),
      next_prune_(keep == std::chrono::days::zero() ? TimePoint::max() : TimePoint::min()) {}

const std::string& Service::welcome() {
  static const std::string line = proto::encode_message(proto::Welcome{
      .server = "connectn " CONNECTN_VERSION, .hint = R"(Send {"type":"help"} for the requests.)"});
  return line;
}

std::expected<ConnectionId, proto::Error> Service::connect(const Address& address) {
  auto id = core_.connect(address, ports_.machine.now());
  if (!id) metrics_.count_error(id.error().code);
  return id;
}

void Service::receive(ConnectionId from, std::string_view line) {
  input::Request request{from, proto::decode_request(line, limits_.max_side)};
  core_.meter(request, ports_.machine.now());
  inputs_.emplace_back(std::move(request));
}

void Service::hang_up(ConnectionId connection, CloseReason reason) {
  inputs_.emplace_back(input::Departure{connection, reason});
}

void Service::end_turn() {
  // Delivering can end connections. Those belong to the next turn.
  this_turn_.swap(inputs_);
  const auto released = std::exchange(released_, {});

  const TimePoint now = ports_.machine.now();
  if (!storage_works() && next_probe_ <= now) try_write(now, [this] { ports_.store.probe(); });
  core_.collect_due(ports_.machine.now(), this_turn_);
  for (std::span rest(this_turn_); !rest.empty();) rest = rest.subspan(run_batch(rest));
  this_turn_.clear();

  for (const ConnectionId id : released) core_.release(id);
  if (next_prune_ <= now) prune(now);
}

TimePoint Service::next_deadline() const {
  if (!inputs_.empty() || !released_.empty()) return TimePoint::min();
  return std::min(
      {core_.next_deadline(), next_prune_, storage_works() ? TimePoint::max() : next_probe_});
}

/// Handles, stores and delivers as many inputs as fit one commit, and says how many that was.
std::size_t Service::run_batch(std::span<Input> inputs) {
  const TimePoint now = ports_.machine.now();
  const std::size_t count = handle_some(inputs, now, Access::read_write);
  const Written written = effects_.changes.empty()
                              ? Written::done
                              : try_write(now, [this] { ports_.store.commit(effects_.changes); });
  if (written == Written::done) {
    deliver(now);
    return count;
  }
  discard();
  for (Input& input : inputs.first(count)) {
    if (written == Written::met_damage && count > 1) {
      run_batch({&input, 1});
      continue;
    }
    // Waiting will not mend damage, and what falls due in this room would meet it for ever.
    const bool is_due = std::holds_alternative<input::RoomDue>(input) ||
                        std::holds_alternative<input::BotMove>(input);
    if (written == Written::met_damage && is_due) input = *core_.substitute_for(input);
    handle_without_storage(input, now);
  }
  return count;
}

/// An input that throws may have left anything half done. So everything is reverted, and
/// handled again with that input's substitute, which ends its connection or room.
std::size_t Service::handle_some(std::span<Input> inputs, TimePoint now, Access access) {
  std::size_t next = 0;
  while (next < inputs.size() && effects_.text.size() < limits_.output_bytes_per_commit) {
    try {
      core_.handle(inputs[next], now, access, effects_);
      ++next;
    } catch (const std::exception& error) {
      discard();
      auto substitute = core_.substitute_for(inputs[next]);
      if (!substitute) throw;
      const auto* fault = std::get_if<input::RoomFault>(&*substitute);
      log::rationed(Level::error, "Giving up {} after a fault: {}",
                    fault != nullptr ? "room " + fault->room : "a connection", error.what());
      inputs[std::exchange(next, 0)] = std::move(*substitute);
    }
  }
  return next;
}

void Service::handle_without_storage(Input& input, TimePoint now) {
  handle_some({&input, 1}, now, Access::read_only);
  if (!effects_.changes.empty()) {
    discard();
    if (const auto* request = std::get_if<input::Request>(&input)) {
      effects_.reply(request->from, effects_.encode(unavailable(), request->line.id));
    } else {
      postponed_.push_back(input);
    }
  }
  deliver(now);
}

/// Runs a write that began at `now`, and makes the clocks stand for as long as storage fails
/// or stalls.
template <typename Write>
Service::Written Service::try_write(TimePoint now, Write write) {
  const auto began = std::chrono::steady_clock::now();
  Written written = Written::done;
  try {
    write();
  } catch (const Damaged& error) {
    written = Written::met_damage;
    log::rationed(Level::error, "Cannot store a change in the database: {}.", error.what());
  } catch (const std::exception& error) {
    written = Written::failed;
    if (std::exchange(storage_works_, false)) {
      log::rationed(Level::error, "Cannot store: {}. Changes are refused and clocks stand.",
                    error.what());
    }
    core_.stop_clocks(now);
  }
  metrics_.count_commit(std::chrono::steady_clock::now() - began, written == Written::done);

  const TimePoint ended = ports_.machine.now();
  next_probe_ = ended + limits_.storage_retry;
  if (ended - now > limits_.stall) excuse_stall(now, ended);
  if (written == Written::done && !std::exchange(storage_works_, true)) {
    log::rationed(Level::warning, "Storage works again.");
    core_.restart_clocks(ended);
    std::ranges::move(std::exchange(postponed_, {}), std::back_inserter(inputs_));
  }
  return written;
}

void Service::excuse_stall(TimePoint from, TimePoint to) {
  if (!storage_works_) return;
  core_.stop_clocks(from);
  core_.restart_clocks(to);
}

void Service::discard() {
  core_.revert();
  effects_.clear();
}

void Service::deliver(TimePoint now) {
  core_.keep();
  for (const Lookup& lookup : effects_.lookups) {
    std::get<Send>(effects_.outputs[lookup.output]).line = look_up(lookup, now);
  }
  Transport& transport = ports_.transport;
  for (const auto& output : effects_.outputs) {
    std::visit(
        Overloaded{
            [&](const Send& send) { transport.send(send.to, effects_.view(send.line), send.kind); },
            [&](const Close& close) { transport.close(close.connection, close.reason); }},
        output);
  }
  transport.flush();
  for (BotOrder& order : effects_.bot_orders) pass_on(std::move(order));
  for (const std::string& note : effects_.tally.notes) log::rationed(Level::info, "{}", note);
  metrics_.add(effects_.tally);
  effects_.clear();
}

void Service::pass_on(BotOrder order) {
  const std::string room = order.task ? order.task->room : "";
  try {
    ports_.thinker.take(std::move(order));
  } catch (const std::exception& error) {
    log::rationed(Level::error, "Giving up room {} after a fault: {}", room, error.what());
    inputs_.emplace_back(input::RoomFault{room});
  }
}

Line Service::look_up(const Lookup& lookup, TimePoint now) {
  try {
    if (const auto allowed = core_.admit(lookup, now, effects_); !allowed) {
      return effects_.encode(allowed.error(), lookup.id);
    }
    Archived archived{ports_.store.find_game(lookup.request.room, lookup.request.game)};
    archived.knows_room = archived.record || ports_.store.has_games(lookup.request.room);
    return effects_.encode(core_.answer(lookup, std::move(archived), now, effects_), lookup.id);
  } catch (const std::exception& error) {
    log::rationed(Level::error, "Cannot read the archive: {}", error.what());
    return effects_.encode(unavailable(), lookup.id);
  }
}

void Service::prune(TimePoint now) {
  using namespace std::chrono_literals;
  next_prune_ = now + 1h;
  try {
    if (ports_.store.prune(keep_)) next_prune_ = now + 100ms;
  } catch (const StoreError& error) {
    log::write(Level::warning, "Cannot prune the archive: {}", error.what());
  }
}

}  // namespace connectn::server
