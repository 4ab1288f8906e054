#include "server/service/service.hpp"

#include <algorithm>

#include "proto/messages/overloaded.hpp"
#include "server/core/handling/guards.hpp"
#include "server/service/log.hpp"
#include "server/service/looking_up.hpp"

namespace connectn::server {

using log::Level;

Service::Service(const Limits& limits, Ports ports, std::chrono::days retention)
    : limits_(limits),
      ports_(ports),
      core_(limits, ports.system, ports.store.load(), ports.system.now(), ports.system.wall_time()),
      storage_(limits, ports.store, ports.system, core_, metrics_),
      welcome_{.server = "connectn " CONNECTN_VERSION,
               .features = {"abort", "own-token", "analysis", "review", "text", "swap", "opening",
                            "days", "players", "tournaments", "starttls", "handover", "ladder",
                            "puzzles"},
               .hint = R"(Send {"type":"help"} for the requests, or type text to play in words.)",
               .server_id = ports.store.identity().id},
      retention_(retention),
      next_tidying_(TimePoint::min()) {
  if (!limits.password.empty()) welcome_.features.emplace_back("password");
  if (!limits.ntfy_url.empty()) welcome_.features.emplace_back("notify");
  if (!limits.allows_chat) welcome_.features.emplace_back("no-chat");
  welcome_line_ = proto::encode_message(welcome_);
}

void Service::announce(const proto::WebAddress& web) {
  welcome_.web = web;
  welcome_.features.emplace_back("web");
  welcome_line_ = proto::encode_message(welcome_);
}

std::expected<ConnectionId, proto::Error> Service::connect(const Address& address) {
  auto id = core_.connect(address, ports_.system.now());
  if (!id) metrics_.count_error(id.error().code);
  return id;
}

void Service::receive(ConnectionId from, std::string_view line) {
  input::Request request{from, proto::decode_request(line, limits_.max_side)};
  const TimePoint now = ports_.system.now();
  first_read_ = std::min(first_read_, now);
  core_.charge_request(request, now);
  inputs_.emplace_back(std::move(request));
}

void Service::hang_up(ConnectionId connection, CloseReason reason) {
  inputs_.emplace_back(input::Disconnect{connection, reason});
}

void Service::administer(AdminCommand command, std::function<void(const AdminReply&)> on_reply) {
  waiting_admins_.emplace(++last_admin_serial_, std::move(on_reply));
  inputs_.emplace_back(input::Admin{last_admin_serial_, std::move(command)});
}

void Service::end_turn() {
  // Delivering output can end connections, which adds inputs. Those inputs belong to the next turn.
  this_turn_.swap(inputs_);
  const auto released = std::exchange(released_, {});

  const TimePoint now = ports_.system.now();
  core_.begin_turn(std::min(std::exchange(first_read_, TimePoint::max()), now), now,
                   ports_.system.wall_time());
  storage_.check_if_due(now);
  core_.collect_due(ports_.system.now(), this_turn_);
  run(this_turn_);
  this_turn_.clear();
  if (storage_.works()) {
    std::ranges::move(std::exchange(postponed_, {}), std::back_inserter(inputs_));
  }

  for (const ConnectionId id : released) core_.release(id);
  if (next_tidying_ <= now) tidy_store(now);
  core_.end_turn(ports_.system.now());
}

TimePoint Service::next_deadline() const {
  if (!inputs_.empty() || !released_.empty()) return TimePoint::min();
  return std::min({core_.next_deadline(), next_tidying_, storage_.next_check()});
}

void Service::run(std::span<Input> inputs) {
  while (!inputs.empty()) inputs = inputs.subspan(run_batch(inputs));
}

/// Handles, stores and delivers as many inputs as fit one commit, and says how many that was.
std::size_t Service::run_batch(std::span<Input> inputs) {
  const TimePoint now = ports_.system.now();
  const auto batch = inputs.first(handle_replacing_faults(inputs, now, Access::read_write));
  const CommitResult result = storage_.commit(effects_, now);
  if (result != CommitResult::done) discard();
  switch (result) {
    case CommitResult::done: deliver(now); break;
    // When the batch is handled again, its new rooms draw other random codes.
    case CommitResult::code_taken: return 0;
    case CommitResult::storage_down: answer_read_only(batch, now); break;
    case CommitResult::corruption: isolate_corruption(batch, now); break;
  }
  return batch.size();
}

void Service::discard() {
  core_.revert();
  effects_.clear();
}

void Service::deliver(TimePoint now) {
  core_.keep(ports_.system.now());
  for (const ArchiveRead& read : effects_.archive_reads) {
    std::get<Send>(effects_.outputs[read.output]).line = read_archive(read, now);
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
  for (Notification& notification : effects_.notifications)
    ports_.notifier.send(std::move(notification));
  for (BotOrder& order : effects_.bot_orders) pass_on(std::move(order));
  for (AnalysisOrder& order : effects_.analysis_orders) pass_on(std::move(order));
  for (const std::string& line : effects_.stats.log_lines)
    log::rate_limited(Level::info, "{}", line);
  for (const auto& [serial, reply] : effects_.admin_replies) {
    if (reply.ok && !reply.sentence.empty()) log::write(Level::info, "Admin: {}", reply.sentence);
    waiting_admins_.extract(serial).mapped()(reply);
  }
  metrics_.add(effects_.stats);
  effects_.clear();
}

void Service::pass_on(BotOrder order) {
  const std::string room = order.task ? order.task->room : "";
  try {
    ports_.bots.take(std::move(order));
  } catch (const std::exception& error) {
    log::rate_limited(Level::error, "Giving up room {} after a fault: {}", room, error.what());
    inputs_.emplace_back(input::RoomFault{room});
  }
}

void Service::pass_on(AnalysisOrder order) {
  const ConnectionId connection = order.connection;
  try {
    ports_.bots.take(std::move(order));
  } catch (const std::exception& error) {
    log::rate_limited(Level::error, "Giving up a connection after a fault: {}", error.what());
    ports_.transport.close(connection, CloseReason::fault);
  }
}

Line Service::read_archive(const ArchiveRead& read, TimePoint now) {
  try {
    if (const auto allowed = core_.check_archive_read(read, now, effects_); !allowed) {
      return effects_.encode(allowed.error(), read.id);
    }
    Store& store = ports_.store;
    ArchiveAnswer found = std::visit(
        Overloaded{
            [&](const proto::request::Record& record) -> ArchiveAnswer {
              FoundGame game{store.find_game(record.room, record.game)};
              game.knows_room = game.game || store.has_games(record.room);
              return game;
            },
            [&](const GamesQuery& query) -> ArchiveAnswer { return store.find_games(query); },
            [&](const LeaderboardQuery& query) -> ArchiveAnswer {
              return store.best_players(query);
            }},
        read.query);
    return effects_.encode(core_.answer(read, std::move(found), now, effects_), read.id);
  } catch (const std::exception& error) {
    log::rate_limited(Level::error, "Cannot read the archive: {}", error.what());
    return effects_.encode(unavailable(), read.id);
  }
}

Lookup Service::look_up(const Input& input) {
  Lookup lookup{core_.needed_for(input)};
  try {
    fill_in(lookup, ports_.store);
  } catch (const StoreError& error) {
    log::rate_limited(Level::error, "Cannot read the database: {}", error.what());
    lookup.failed = true;
  }
  return lookup;
}

void Service::tidy_store(TimePoint now) {
  using namespace std::chrono_literals;
  next_tidying_ = now + 1h;
  try {
    if (ports_.store.tidy(ports_.system.wall_time(), retention_)) next_tidying_ = now + 100ms;
  } catch (const StoreError& error) {
    log::write(Level::error, "Cannot tidy the database: {}", error.what());
  }
}

}  // namespace connectn::server
