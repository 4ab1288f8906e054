#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "proto/line_framer.hpp"
#include "server/core/close_reason.hpp"
#include "server/net/outbox.hpp"

namespace connectn::server {

class Switchboard;

/// One client's byte stream: framing, back-pressure and a polite close. A subclass supplies the
/// socket, and keeps the object alive while an operation of its is pending.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Switchboard& switchboard, Address address);
  virtual ~Connection() = default;

  /// Starts serving a connection that the Service has admitted, or has turned away.
  void admit(ConnectionId id);
  void turn_away(const proto::Error& why);

  /// Nothing is written before `flush`, and the line must stay valid until then.
  void send(std::string_view line, LineKind kind);
  void flush();
  /// Closes once the client has had what it is owed.
  void finish(CloseReason reason);
  /// Closes at once.
  void abort(CloseReason reason);

  /// Goes on with lines that had to wait for a new turn.
  void resume();
  virtual void on_deadline();

  const Address& address() const { return address_; }
  std::optional<ConnectionId> id() const { return id_; }
  std::size_t backlog() const { return counted_backlog_; }

 protected:
  /// Sets the stream up, then calls `on_ready`.
  virtual void open() { on_ready(); }
  /// Ends in `on_read`, `on_end_of_input` or `abort`.
  virtual void read(std::span<char> buffer) = 0;
  /// Writes what fits without waiting, and says how much that was.
  virtual std::size_t write_now(std::string_view bytes) = 0;
  /// Writes everything. Ends in `on_written` or `abort`.
  virtual void write(std::string_view bytes) = 0;
  /// Tells the client that nothing more will come.
  virtual void end_output() = 0;
  virtual void close_socket() = 0;

  void on_ready();
  void on_read(std::size_t size);
  void on_end_of_input();
  void on_written();

  Switchboard& switchboard() { return switchboard_; }
  bool is_ready() const { return ready_; }
  bool is_closed() const { return phase_ == Phase::closed; }

 private:
  friend class Switchboard;

  enum class Phase : std::uint8_t {
    serving,
    /// No more requests are read. The Service still owes replies.
    hung_up,
    /// The last output is on its way.
    draining,
    /// Input is thrown away until the client closes, since closing on unread input would reset
    /// the connection, and could cost the client our last lines.
    lingering,
    closed,
  };

  template <typename Work>
  void guarded(Work work);
  void take_lines();
  bool may_take_line();
  void notice_strangers(std::string_view first_bytes);
  void read_more();
  void write_more();
  void hang_up(CloseReason reason);
  void count_backlog();

  Switchboard& switchboard_;
  std::optional<ConnectionId> id_;
  Phase phase_ = Phase::serving;
  bool ready_ = false;
  bool reading_ = false;
  bool input_began_ = false;
  bool input_ended_ = false;
  bool awaits_flush_ = false;
  bool awaits_turn_ = false;
  int lines_this_turn_ = 0;
  int reads_this_turn_ = 0;
  std::uint64_t turn_ = 0;
  std::size_t counted_backlog_ = 0;
  Outbox outbox_;
  proto::LineFramer framer_;
  std::string_view unread_;
  std::array<char, 512> input_;
  std::optional<TimePoint> deadline_;
  Address address_;
};

}  // namespace connectn::server
