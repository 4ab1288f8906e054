#pragma once

#include <functional>
#include <limits>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/net/connection_set.hpp"
#include "server/service/service.hpp"

namespace connectn::test {

/// Both directions of one fake TCP connection.
struct Wire {
  static constexpr std::size_t plenty = std::numeric_limits<std::size_t>::max();
  /// Stands for each side's part of a TLS handshake. What follows counts as encrypted.
  static constexpr char handshake = '\x16';

  std::string to_server;
  std::string to_client;
  /// The most that one read delivers, and that `to_client` holds.
  std::size_t packet_size = plenty;
  std::size_t window = plenty;
  bool client_finished = false;
  bool broken = false;
  bool server_finished = false;
  bool server_closed = false;

  /// The next whole line that the client has been sent, without its LF.
  std::optional<std::string> take_line();
};

class FakeStream;

/// The real ConnectionSet, Service and core, on fake wires. Destroying the server acts as a crash.
class FakeServer final : private server::BotRunner, private server::Notifier {
 public:
  FakeServer(const server::Limits& limits, server::System& system, server::Store& store);
  ~FakeServer() override;

  std::shared_ptr<Wire> connect(const server::Address& address);

  /// One turn of the loop. Says whether another is needed at once.
  bool turn();
  void settle();
  /// Breaks every connection, as TCP keep-alive would in the end for the clients that vanished.
  void break_every_wire();

  server::Service& service() { return service_; }
  server::ConnectionSet& connections() { return connections_; }
  /// What the computer has been told to think about, and has not been told to drop.
  std::map<server::RoomId, server::BotTask>& bot_tasks() { return bot_tasks_; }
  std::map<server::ConnectionId, server::AnalysisTask>& analyses() { return analyses_; }
  /// What has been sent to phones and to the club's channel since the last call.
  std::vector<server::Notification> take_notifications() {
    return std::exchange(notifications_, {});
  }
  /// If this is set, it gets each notification at the moment of sending, in place of that list.
  std::function<void(const server::Notification&)> on_notification;

 private:
  void send(server::Notification notification) override;
  void take(server::BotOrder order) override;
  void take(server::AnalysisOrder order) override;

  server::System& system_;
  server::ConnectionSet connections_;
  server::Service service_;
  std::vector<std::shared_ptr<FakeStream>> streams_;
  std::map<server::RoomId, server::BotTask> bot_tasks_;
  std::map<server::ConnectionId, server::AnalysisTask> analyses_;
  std::vector<server::Notification> notifications_;
};

}  // namespace connectn::test
