#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "server/core/model/effects.hpp"
#include "server/core/model/limits.hpp"

namespace connectn::server {

/// What a connection has been told and its socket has not yet taken.
/// The usual case, one line that the socket takes at once, is never copied.
class Outbox {
 public:
  /// The line must stay valid until `keep_unsent`.
  void add(std::string_view line, LineKind kind);

  /// What could be offered to the socket right now: nothing while a write is under way.
  std::string_view ready() const;
  /// The socket took `taken` bytes of what was ready. The rest is copied, to be written later.
  void keep_unsent(std::size_t taken);

  /// Hands over what is held for one write, during which it does not move. Empty if there is none
  /// or a write is under way.
  std::string_view begin_write();
  void end_write();

  std::size_t size() const { return borrowed_.size() + queued_.size() + writing_.size(); }
  bool empty() const { return size() == 0; }
  /// While the outbox is full, the connection's further requests are not read.
  bool is_full(const Limits& limits) const { return size() > capacity(limits); }
  /// Whether events alone are over the limit. Reading no more requests would not stop those, so the
  /// connection has to be dropped.
  bool has_overflowed(const Limits& limits) const;

 private:
  std::size_t capacity(const Limits& limits) const;

  std::string_view borrowed_;
  std::string queued_;
  std::string writing_;
  /// How much of `size()` is events, at most.
  std::size_t event_bytes_ = 0;
  std::size_t longest_line_ = 0;
};

}  // namespace connectn::server
