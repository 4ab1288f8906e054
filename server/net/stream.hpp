#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

#include "server/core/close_reason.hpp"

namespace connectn::server {

/// Bytes to and from one client: a TCP socket, TLS over one, or a test's fake.
class Stream {
 public:
  /// Owns a stream, and hears how its operations end. A pending operation keeps it alive.
  class Owner : public std::enable_shared_from_this<Owner> {
   public:
    virtual ~Owner() = default;

    virtual void on_open() = 0;
    virtual void on_read(std::size_t size) = 0;
    virtual void on_end_of_input() = 0;
    virtual void on_written() = 0;
    /// Any operation may end in this instead.
    virtual void abort(CloseReason reason) = 0;
  };

  virtual ~Stream() = default;

  void set_owner(Owner& owner) { owner_ = &owner; }

  /// Does any handshake. Ends in `on_open`.
  virtual void open() { owner().on_open(); }
  /// Whether `open` has ended well. Nothing may be read or written before that.
  virtual bool is_open() const { return true; }
  /// The handshake has taken too long, and `close` follows.
  virtual void give_up_opening() {}

  /// Ends in `on_read` or `on_end_of_input`.
  virtual void read(std::span<char> buffer) = 0;
  /// Writes what fits without waiting, and says how much that was.
  virtual std::size_t write_now(std::string_view bytes) = 0;
  /// Writes everything. Ends in `on_written`.
  virtual void write(std::string_view bytes) = 0;
  /// Tells the client that nothing more will come.
  virtual void end_output() = 0;
  virtual void close() = 0;

 protected:
  Owner& owner() const { return *owner_; }
  /// For an operation's handler to hold.
  std::shared_ptr<Owner> shared_owner() const { return owner_->shared_from_this(); }

 private:
  Owner* owner_ = nullptr;
};

}  // namespace connectn::server
