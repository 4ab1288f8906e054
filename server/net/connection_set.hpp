#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "server/net/connection.hpp"
#include "server/service/ports.hpp"
#include "server/service/service.hpp"

namespace connectn::server {

/// All connections, and what they share: one list of deadlines in place of a timer each, and one
/// limit on unread output. It is the Service's Transport, and knows nothing of sockets.
class ConnectionSet final : public Transport {
 public:
  ConnectionSet(const Limits& limits, System& system) : limits_(limits), system_(system) {}

  /// The Service is constructed with this set, so it can only be given afterwards. Call this first.
  void serve(Service& service) { service_ = &service; }

  void accept(const Address& address, std::unique_ptr<Stream> stream,
              std::unique_ptr<Framing> framing);
  /// Ends the turn: the Service commits and answers, and then the connections that had used up
  /// their budget go on reading.
  void end_turn();
  TimePoint next_deadline() const;

  /// Says `bye` to everybody. The Service hears of nothing after this, so that the rooms come back
  /// as they were and not as if their players had walked out.
  void shut_down();
  bool empty() const { return open_count_ == 0 && refused_.empty(); }

  void send(ConnectionId to, std::string_view line, LineKind kind) override;
  void close(ConnectionId connection, CloseReason reason) override;
  void flush() override;

  // The rest is called by the connections themselves.
  Service& service() { return *service_; }
  const Limits& limits() const { return limits_; }
  LineDecoder& line_decoder() { return line_decoder_; }
  std::uint64_t turn() const { return turn_; }
  void flush_soon(Connection& connection);
  void resume_next_turn(Connection& connection);
  void set_deadline(Connection& connection, std::optional<Millis> from_now);
  void change_backlog(std::size_t from, std::size_t to) { backlog_ = backlog_ - from + to; }
  void forget(Connection& connection);

 private:
  void shed_backlog();

  const Limits& limits_;
  System& system_;
  Service* service_ = nullptr;
  LineDecoder line_decoder_;

  std::vector<std::shared_ptr<Connection>> by_id_;
  std::size_t open_count_ = 0;
  std::vector<std::shared_ptr<Connection>> refused_;
  /// Closed connections are kept to the end of the turn, so that the plain pointers in the other
  /// lists stay valid.
  std::vector<std::shared_ptr<Connection>> forgotten_;
  std::vector<Connection*> to_flush_;
  std::vector<std::shared_ptr<Connection>> to_resume_;
  std::set<std::pair<TimePoint, Connection*>> deadlines_;
  std::size_t backlog_ = 0;
  std::uint64_t turn_ = 1;
  bool shutting_down_ = false;
};

}  // namespace connectn::server
