#pragma once

#include <chrono>
#include <expected>
#include <functional>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "server/core/core.hpp"
#include "server/service/metrics.hpp"
#include "server/service/ports.hpp"
#include "server/service/storage_monitor.hpp"
#include "server/service/store.hpp"

namespace connectn::server {

/// Keeps the promise that nobody hears of a change before it is stored. It gathers what happens
/// during a turn of the loop; `end_turn` hands that to the core, commits once, and only then
/// lets the output go.
///
/// recovery.cpp has the three ways in which a turn goes on after something has failed.
class Service {
 public:
  struct Ports {
    Store& store;
    System& system;
    Transport& transport;
    BotRunner& bots;
    Notifier& notifier;
  };

  /// Loads the open rooms. `retention` is how long the archive keeps a game, and zero is for ever.
  Service(const Limits& limits, Ports ports, std::chrono::days retention = {});

  /// The first line of every connection, even of one that is then refused.
  const proto::Welcome& welcome() const { return welcome_; }
  const std::string& welcome_line() const { return welcome_line_; }
  /// Adds the address of the web page to `welcome`.
  void announce(const proto::WebAddress& web);

  [[nodiscard]] std::expected<ConnectionId, proto::Error> connect(const Address& address);
  void receive(ConnectionId from, std::string_view line);
  /// Nothing more will be received. The transport is told to close once the replies are out.
  void hang_up(ConnectionId connection, CloseReason reason);
  /// The transport is done with a connection that has hung up, and its id may be used again.
  void release(ConnectionId connection) { released_.push_back(connection); }
  void search_ended(Input result) { inputs_.push_back(std::move(result)); }
  /// `on_reply` is called once what the command did is stored.
  void administer(AdminCommand command, std::function<void(const AdminReply&)> on_reply);

  void end_turn();
  /// When `end_turn` is next needed if nothing else happens. The moment may be in the past.
  TimePoint next_deadline() const;

  /// The server was held up in this span, so no player is charged for it.
  void excuse_stall(TimePoint from, TimePoint to) { storage_.excuse_stall(from, to); }

  bool storage_works() const { return storage_.works(); }
  const World& world() const { return core_.world(); }
  Metrics& metrics() { return metrics_; }

 private:
  void run(std::span<Input> inputs);
  std::size_t run_batch(std::span<Input> inputs);
  void discard();
  void deliver(TimePoint now);
  void pass_on(BotOrder order);
  void pass_on(AnalysisOrder order);
  Line read_archive(const ArchiveRead& read, TimePoint now);
  Lookup look_up(const Input& input);
  void tidy_store(TimePoint now);

  // recovery.cpp
  std::size_t handle_replacing_faults(std::span<Input> inputs, TimePoint now, Access access);
  void answer_read_only(std::span<Input> inputs, TimePoint now);
  void isolate_corruption(std::span<Input> inputs, TimePoint now);

  const Limits& limits_;
  Ports ports_;
  Core core_;
  Metrics metrics_;
  StorageMonitor storage_;
  Effects effects_;
  proto::Welcome welcome_;
  std::string welcome_line_;

  std::vector<Input> inputs_;
  TimePoint first_read_ = TimePoint::max();
  std::vector<Input> this_turn_;
  std::vector<ConnectionId> released_;
  /// The computer's moves that could not be stored, to be played when storage is back.
  std::vector<Input> postponed_;

  std::map<std::int64_t, std::function<void(const AdminReply&)>> waiting_admins_;
  std::int64_t last_admin_serial_ = 0;

  std::chrono::days retention_;
  TimePoint next_tidying_;
};

}  // namespace connectn::server
